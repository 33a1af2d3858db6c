export { EditCompetitionPage as default } from '../../../../features/competitions/form/form-pages';

export const metadata = { title: 'Settings' };
