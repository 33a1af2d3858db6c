import type { SchemaPart } from '@sandtable/server-platform';
import { sessionSchema } from '../credentials/sessions.shapes';
import * as shapes from './accounts.shapes';

export const accountsGraphql: SchemaPart = {
  outputs: [
    shapes.accountSchema,
    shapes.accountConnectionSchema,
    sessionSchema,
    shapes.dataExportSchema,
    shapes.linkOfferSchema,
    shapes.oneTimeLinkSchema,
    shapes.openLinkConnectionSchema,
  ],
  inputs: [shapes.signUpSchema, shapes.signInSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "The caller's account; null when they are not signed in."
      myAccount: Account
      "The browsers that are signed in to the caller's account, newest first."
      mySessions: [Session!]!
      "All that this server keeps about the caller, with or without an account."
      exportMyData: DataExportOutcome!
      "What a one-time link does. This does not use it up."
      linkOffer("The token in the link." token: String!): LinkOfferOutcome!
      "For an organiser: the club's unused links, newest first."
      clubLinks(club: ID!, first: Int, after: String): OpenLinksOutcome!
      "For an administrator: every account, newest first."
      accounts("Part of a name or a username." search: String, first: Int, after: String): AccountsOutcome!
    }

    extend type Mutation {
      "Makes an account of this browser's guest, and signs it in."
      signUp(input: SignUpInput!): AccountOutcome!
      "Signs this browser in, with an HttpOnly cookie. Open a new WebSocket afterwards."
      signIn(input: SignInInput!): AccountOutcome!
      "Ends the session that this request came by, and its subscriptions."
      signOut: DeleteOutcome!
      "Ends one of \`mySessions\`."
      endSession("The session's id." id: ID!): DeleteOutcome!
      "Sets a new password and new recovery codes, and ends every other session and each of \`myTokens\`."
      changePassword(
        "The password until now."
        current: String!
        "The new password."
        password: String!
      ): AccountOutcome!
      "The same by a reset link. It signs this browser in."
      resetPassword(
        "The token in the reset link."
        token: String!
        "The new password."
        password: String!
      ): AccountOutcome!
      "Erases the caller for good, and concedes their unfinished battles. Logs and results stay, without their name."
      eraseMe("Needed for an account." password: String): RemovalOutcome!

      "Takes what a one-time link offers. Somebody with no account gives the link to \`signUp\`."
      useLink("The token in the link." token: String!): LinkOfferOutcome!
      "A link to join a club. An organiser invites members, and an owner anybody."
      inviteToClub(club: ID!, role: ClubRole! = member): OneTimeLinkOutcome!
      "For an organiser: a link to claim a place on the roster and join the club. It replaces the last."
      createClaimLink(player: ID!): OneTimeLinkOutcome!
      "For an organiser: a reset link for a lower member whose account this club made, and has no role elsewhere."
      createMemberResetLink(club: ID!, member: ID!): OneTimeLinkOutcome!
      "For an organiser: withdraws one of \`clubLinks\`."
      revokeClubLink("The link's id." id: ID!): DeleteOutcome!

      "For an administrator: a link to sign up with, even when open sign-up is off."
      createSignUpLink: OneTimeLinkOutcome!
      "For an administrator: a link to choose a new password. It replaces the last."
      createResetLink(account: ID!): OneTimeLinkOutcome!
      "For an administrator: makes or unmakes another."
      setAdministrator(
        account: ID!
        "Whether the account is to be one."
        isAdministrator: Boolean!
      ): AccountSummaryOutcome!
      "For an administrator: erases somebody else's account, as \`eraseMe\` does."
      eraseAccount(account: ID!): RemovalOutcome!
    }

    "The account that is now signed in, or why none is."
    union AccountOutcome = Account | Conflict | NotFound | Forbidden
    "A page of accounts."
    union AccountsOutcome = AccountConnection | Forbidden
    "The changed account."
    union AccountSummaryOutcome = AccountSummary | Conflict | NotFound | Forbidden
    "A person's data."
    union DataExportOutcome = DataExport | Forbidden
    "What a link offers, or gave."
    union LinkOfferOutcome = LinkOffer | Conflict | NotFound | Forbidden
    "A new link."
    union OneTimeLinkOutcome = OneTimeLink | Conflict | NotFound | Forbidden
    "A page of a club's links."
    union OpenLinksOutcome = OpenLinkConnection | NotFound | Forbidden
    "It is gone, or why it must stay."
    union RemovalOutcome = Deleted | Conflict | NotFound | Forbidden
  `,
};
