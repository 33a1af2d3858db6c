import { graphql, type ResultOf, type VariablesOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';

const TokenList = graphql(`
  fragment TokenList on ApiTokensOutcome {
    __typename
    ... on ApiTokenConnection {
      pageInfo {
        hasNextPage
        endCursor
      }
      edges {
        node {
          id
          name
          hint
          scopes
          seat
          battleId
          creatorName
          isOrphaned
          expiresAt
          isExpired
          lastUsedAt
        }
      }
    }
  }
`);

export const Tokens = graphql(
  `
    query Tokens($club: ID!, $ofClub: Boolean!, $after: String) {
      myTokens(after: $after) @skip(if: $ofClub) {
        ...TokenList
      }
      clubTokens(club: $club, after: $after) @include(if: $ofClub) {
        ...TokenList
      }
    }
  `,
  [TokenList],
);

const NEW_TOKEN = '... on CreatedToken { token }';

export const CreateToken = mutation('createToken', '$input: CreateTokenInput!', NEW_TOKEN);
export const CreateClubToken = mutation(
  'createClubToken',
  '$club: ID!, $input: CreateTokenInput!',
  NEW_TOKEN,
);
export const IssueSeatToken = mutation(
  'issueSeatToken',
  '$battle: ID!, $seat: Seat!',
  '... on SeatToken { token }',
);
export const RevokeToken = mutation('revokeToken', '$id: ID!');

type Listed = Extract<ResultOf<typeof TokenList>, { __typename: 'ApiTokenConnection' }>;

export type Token = Listed['edges'][number]['node'];
export type Scope = VariablesOf<typeof CreateToken>['input']['scopes'][number];
