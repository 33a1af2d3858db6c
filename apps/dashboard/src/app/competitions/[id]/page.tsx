export { CompetitionPage as default } from '../../../features/competitions/competition-page';

export const metadata = { title: 'Competition' };
