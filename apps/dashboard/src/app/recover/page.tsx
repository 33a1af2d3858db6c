export { RecoverPage as default } from '../../account/sign-in/recover-page';

export const metadata = { title: 'Get back in' };
