import { graphql, type ResultOf } from '../../api/graphql';

export const Shelf = graphql(`
  query Shelf {
    scenarios {
      id
      ruleset
      name
    }
  }
`);

export const MyBattles = graphql(`
  query MyBattles($after: String) {
    server {
      now
    }
    myBattles(first: 20, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      edges {
        node {
          id
          phase
          waitingFor
          mySeats
          imported
          updatedAt
          moment {
            turn
            label
          }
          result {
            winner
          }
          seats {
            seat
            holder
            name
            mine
          }
          scenario {
            ruleset
            name
            sides {
              blue {
                name
              }
              red {
                name
              }
            }
          }
        }
      }
    }
  }
`);

export const ImportBattle = graphql(`
  mutation ImportBattle($file: String!) {
    importBattle(file: $file) {
      __typename
      ... on ImportedBattle {
        battle {
          id
        }
      }
      ... on InvalidFile {
        message
      }
      ... on Forbidden {
        message
      }
    }
  }
`);

export type BattlesPage = ResultOf<typeof MyBattles>;
export type Summary = BattlesPage['myBattles']['edges'][number]['node'];
