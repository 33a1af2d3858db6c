export { SignUpPage as default } from '../../account/sign-in/sign-in-page';

export const metadata = { title: 'Sign up' };
