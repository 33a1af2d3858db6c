import { graphql, type ResultOf } from '../../api/graphql';
import { GameFields, WinRateFields } from '../data/shapes';

export const RatingFields = graphql(`
  fragment RatingFields on PlayerRating {
    ruleset {
      id
      name
    }
    rank
    rating
    deviation
    provisional
    games
    wins
    draws
    losses
    history {
      at
      rating
      deviation
      change
    }
  }
`);

export const PlayerRecord = graphql(
  `
    query PlayerRecord($player: ID!) {
      playerRecord(player: $player) {
        __typename
        ... on PlayerRecord {
          id
          name
          club {
            id
            name
            isSample
          }
          ratings {
            ...RatingFields
          }
          seasonRankings {
            id
            name
            place
            of
            points
          }
          placings {
            place
            of
            division
            competition {
              id
              name
              format
            }
          }
          winRates {
            ...WinRateFields
          }
        }
      }
    }
  `,
  [RatingFields, WinRateFields],
);

export const PlayerHistory = graphql(
  `
    query PlayerHistory($player: ID!, $after: String) {
      playerRecord(player: $player) {
        __typename
        ... on PlayerRecord {
          history(first: 50, after: $after) {
            pageInfo {
              hasNextPage
              endCursor
            }
            edges {
              node {
                side
                competition {
                  id
                  name
                }
                game {
                  ...GameFields
                }
              }
            }
          }
        }
      }
    }
  `,
  [GameFields],
);

export type Player = Extract<ResultOf<typeof PlayerRecord>['playerRecord'], { __typename: 'PlayerRecord' }>;
