// Each reads one page of a long list. Read it with `usePart` and `useNumberedPages`.
import { graphql, type ResultOf } from '../../api/graphql';
import type { Found } from './read';
import { EntrantFields, StandingFields } from './rows';
import { GameFields } from './shapes';
import { MatchFields } from './teams';

export const EntrantPage = graphql(
  `
    query EntrantPage(
      $id: ID!
      $key: String
      $search: String
      $offset: Int
      $first: Int
      $only: EntrantFilter
    ) {
      competition(id: $id, key: $key) {
        __typename
        ... on Competition {
          version
          page: entrantPage(search: $search, offset: $offset, first: $first, only: $only) {
            total
            offset
            entrants {
              ...EntrantFields
            }
          }
        }
      }
    }
  `,
  [EntrantFields],
);

export const StandingsPage = graphql(
  `
    query StandingsPage($id: ID!, $key: String, $search: String, $offset: Int, $first: Int) {
      competition(id: $id, key: $key) {
        __typename
        ... on Competition {
          version
          page: standingsPage(search: $search, offset: $offset, first: $first) {
            total
            offset
            lines {
              ...StandingFields
            }
          }
        }
      }
    }
  `,
  [StandingFields],
);

export const GamePage = graphql(
  `
    query GamePage(
      $id: ID!
      $key: String
      $search: String
      $offset: Int
      $first: Int
      $round: Int
      $entrant: ID
      $only: GameFilter
    ) {
      competition(id: $id, key: $key) {
        __typename
        ... on Competition {
          version
          page: gamePage(
            search: $search
            offset: $offset
            first: $first
            round: $round
            entrant: $entrant
            only: $only
          ) {
            total
            offset
            games {
              ...GameFields
            }
            matches {
              ...MatchFields
            }
            unpaired {
              id
              name
            }
            unpairedTeams {
              id
              name
            }
            standings {
              points
              entrant {
                id
              }
            }
          }
        }
      }
    }
  `,
  [GameFields, MatchFields],
);

export const NamePage = graphql(`
  query NamePage($id: ID!, $key: String, $search: String, $offset: Int, $first: Int, $paired: Boolean) {
    competition(id: $id, key: $key) {
      __typename
      ... on Competition {
        version
        page: namePage(search: $search, offset: $offset, first: $first, paired: $paired) {
          total
          offset
          lines {
            entrant {
              id
              name
              club
              checkedIn
              claimable
              hasAccount
            }
            game {
              id
              table
              result {
                outcome
              }
              first {
                id
                name
              }
              second {
                id
                name
              }
            }
          }
        }
      }
    }
  }
`);

export type Pairings = Found<ResultOf<typeof GamePage>>['page'];
export type NameLine = Found<ResultOf<typeof NamePage>>['page']['lines'][number];
