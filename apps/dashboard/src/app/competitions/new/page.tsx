export { NewCompetitionPage as default } from '../../../features/competitions/form/form-pages';

export const metadata = { title: 'New competition' };
