export { AdminPage as default } from '../../features/accounts/admin-page';

export const metadata = { title: 'Administration' };
