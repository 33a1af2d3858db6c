export { AccountPage as default } from '../../features/accounts/account-page';

export const metadata = { title: 'Your account' };
