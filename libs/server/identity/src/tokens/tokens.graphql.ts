import type { SchemaPart } from '@sandtable/server-platform';
import { apiTokenConnectionSchema, createdTokenSchema, createTokenSchema } from './tokens.shapes';

const PAGE = `"How many to give." first: Int, "The cursor to go on from." after: String`;

export const tokensGraphql: SchemaPart = {
  outputs: [apiTokenConnectionSchema, createdTokenSchema],
  inputs: [createTokenSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "The API token that this request came by, if it came by one."
      currentToken: ApiToken
      "The caller's API tokens, those of their seats included, newest first."
      myTokens(${PAGE}): ApiTokensOutcome!
      "For an owner: a club's API tokens, newest first."
      clubTokens("The club's id." club: ID!, ${PAGE}): ApiTokensOutcome!
    }

    extend type Mutation {
      "Makes a token with which a program acts for the caller's account, within its scopes."
      createToken("Its terms." input: CreateTokenInput!): CreateTokenOutcome!
      "For an owner: makes a token that acts for a club. It cannot have \`play\`, and \`webhooks\` needs \`organise\`."
      createClubToken("The club's id." club: ID!, "Its terms." input: CreateTokenInput!): CreateTokenOutcome!
      "Ends one of \`myTokens\` or \`clubTokens\`, and its subscriptions."
      revokeToken("The token's id." id: ID!): DeleteOutcome!
    }

    "A page of API tokens."
    union ApiTokensOutcome = ApiTokenConnection | NotFound | Forbidden
    "A new API token, or why there is none."
    union CreateTokenOutcome = CreatedToken | Conflict | NotFound | Forbidden
  `,
};
