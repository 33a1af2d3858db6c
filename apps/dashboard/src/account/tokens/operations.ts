import { graphql, type ResultOf, type VariablesOf } from '../../api/graphql';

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

const NewToken = graphql(`
  fragment NewToken on CreateTokenOutcome {
    __typename
    ... on CreatedToken {
      token
    }
    ... on Failure {
      message
    }
  }
`);

export const CreateToken = graphql(
  `
    mutation CreateToken($input: CreateTokenInput!) {
      createToken(input: $input) {
        ...NewToken
      }
    }
  `,
  [NewToken],
);

export const CreateClubToken = graphql(
  `
    mutation CreateClubToken($club: ID!, $input: CreateTokenInput!) {
      createClubToken(club: $club, input: $input) {
        ...NewToken
      }
    }
  `,
  [NewToken],
);

export const IssueSeatToken = graphql(`
  mutation IssueSeatToken($battle: ID!, $seat: Seat!) {
    issueSeatToken(battle: $battle, seat: $seat) {
      __typename
      ... on SeatToken {
        token
      }
      ... on Failure {
        message
      }
    }
  }
`);

export const RevokeToken = graphql(`
  mutation RevokeToken($id: ID!) {
    revokeToken(id: $id) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

type Listed = Extract<ResultOf<typeof TokenList>, { __typename: 'ApiTokenConnection' }>;

export type Token = Listed['edges'][number]['node'];
export type Scope = VariablesOf<typeof CreateToken>['input']['scopes'][number];
