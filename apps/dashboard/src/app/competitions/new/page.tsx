export { NewCompetitionPage as default } from '../../../competitions/form/form-pages';

export const metadata = { title: 'New competition' };
