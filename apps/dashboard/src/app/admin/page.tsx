export { AdminPage as default } from '../../account/admin/admin-page';

export const metadata = { title: 'Administration' };
