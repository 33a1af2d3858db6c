export { ConfirmEmailPage as default } from '../../account/inbox/mail-pages';

export const metadata = { title: 'Confirm your address' };
