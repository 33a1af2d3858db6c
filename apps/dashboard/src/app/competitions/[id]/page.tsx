export { CompetitionPage as default } from '../../../competitions/competition-page';

export const metadata = { title: 'Competition' };
