export { SignUpPage as default } from '../../features/accounts/sign-in-page';

export const metadata = { title: 'Sign up' };
