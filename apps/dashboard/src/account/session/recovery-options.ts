import { graphql } from '../../api/graphql';

export const MyRecoveryOptions = graphql(`
  query MyRecoveryOptions {
    myRecoveryOptions {
      email
      unconfirmedEmail
      codesLeft
    }
  }
`);
