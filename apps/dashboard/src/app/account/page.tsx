export { AccountPage as default } from '../../account/settings/account-page';

export const metadata = { title: 'Your account' };
