import { graphql } from '../../api/graphql';

const Entered = graphql(`
  fragment Entered on AccountOutcome {
    __typename
    ... on Failure {
      message
    }
  }
`);

export const Removal = graphql(`
  fragment Removal on RemovalOutcome {
    __typename
    ... on Failure {
      message
    }
  }
`);

export const NewLink = graphql(`
  fragment NewLink on OneTimeLinkOutcome {
    __typename
    ... on OneTimeLink {
      expiresAt
      link {
        url
        loopbackOnly
      }
    }
    ... on Failure {
      message
    }
  }
`);

export const SignUp = graphql(
  `
    mutation SignUp($input: SignUpInput!) {
      signUp(input: $input) {
        ...Entered
      }
    }
  `,
  [Entered],
);

export const SignIn = graphql(
  `
    mutation SignIn($input: SignInInput!) {
      signIn(input: $input) {
        ...Entered
      }
    }
  `,
  [Entered],
);

export const SignOut = graphql(`
  mutation SignOut {
    signOut {
      __typename
    }
  }
`);

export const ChangePassword = graphql(
  `
    mutation ChangePassword($current: String!, $password: String!) {
      changePassword(current: $current, password: $password) {
        ...Entered
      }
    }
  `,
  [Entered],
);

export const ResetPassword = graphql(
  `
    mutation ResetPassword($token: String!, $password: String!) {
      resetPassword(token: $token, password: $password) {
        ...Entered
      }
    }
  `,
  [Entered],
);
