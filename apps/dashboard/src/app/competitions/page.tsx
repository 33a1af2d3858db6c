export { CompetitionsPage as default } from '../../competitions/club-competitions';

export const metadata = { title: 'Competitions' };
