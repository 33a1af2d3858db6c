import { mutation } from '../../api/mutation';

export const NEW_LINK = '... on OneTimeLink { expiresAt link { url loopbackOnly } }';

const NEW_CODES = '... on Account { username newRecoveryCodes }';

export const SignUp = mutation('signUp', '$input: SignUpInput!', NEW_CODES);
export const SignIn = mutation('signIn', '$input: SignInInput!');
export const SignOut = mutation('signOut');
export const ChangePassword = mutation('changePassword', '$current: String!, $password: String!', NEW_CODES);
export const ResetPassword = mutation('resetPassword', '$token: String!, $password: String!', NEW_CODES);
