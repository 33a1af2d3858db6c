export { CompetitionsPage as default } from '../../features/competitions/club-competitions';

export const metadata = { title: 'Competitions' };
