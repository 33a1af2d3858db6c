export { EditCompetitionPage as default } from '../../../../competitions/form/form-pages';

export const metadata = { title: 'Settings' };
