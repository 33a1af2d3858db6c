import type { SchemaPart } from '@sandtable/server-platform';
import * as shapes from './recovery.shapes';

export const recoveryGraphql: SchemaPart = {
  outputs: [shapes.recoveryOptionsSchema, shapes.recoveryCodesSchema, shapes.emailAddressSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "The caller's email address, and how many recovery codes they have left."
      myRecoveryOptions: RecoveryOptions!
    }

    extend type Mutation {
      "Replaces the caller's recovery codes."
      renewRecoveryCodes("The account's password." password: String!): RecoveryCodesOutcome!
      "Sets a new password by a recovery code, ends every other session and each token, and signs this browser in."
      recoverAccount(
        "Letter case does not matter."
        username: String!
        "An unused recovery code, which this uses up."
        code: String!
        "The new password."
        password: String!
      ): AccountOutcome!
      "Mails a link to an address. Once that is followed, the address replaces the caller's present one."
      setEmail(
        "The new address."
        email: String!
        "The account's password."
        password: String!
      ): RecoveryOptionsOutcome!
      "Confirms an address, from any browser."
      confirmEmail("The token in the mailed link." token: String!): EmailAddressOutcome!
      "Forgets the caller's address, confirmed or not."
      removeEmail("The account's password." password: String!): RecoveryOptionsOutcome!
      "Mails a link for \`resetPassword\` to each account with this confirmed address. The answer is the same if there is none."
      requestPasswordReset("The address." email: String!): EmailAddressOutcome!
    }

    "The new codes."
    union RecoveryCodesOutcome = RecoveryCodes | Forbidden
    "The options as they now are."
    union RecoveryOptionsOutcome = RecoveryOptions | Conflict | Forbidden
    "The address, or why nothing was done."
    union EmailAddressOutcome = EmailAddress | Conflict | NotFound | Forbidden
  `,
};
