import { mutation } from '../../api/mutation';

export const NEW_LINK = '... on OneTimeLink { expiresAt link { url loopbackOnly } }';

export const SignUp = mutation('signUp', '$input: SignUpInput!');
export const SignIn = mutation('signIn', '$input: SignInInput!');
export const SignOut = mutation('signOut');
export const ChangePassword = mutation('changePassword', '$current: String!, $password: String!');
export const ResetPassword = mutation('resetPassword', '$token: String!, $password: String!');
