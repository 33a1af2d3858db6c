import { graphql, type ResultOf } from '../../api/graphql';

export const ListedBattle = graphql(`
  fragment ListedBattle on BattleSummary {
    id
    phase
    waitingFor
    mySeats
    mySeatOnOffer
    mySeatTakenOver
    setAside
    verification {
      label
    }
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
`);

export const MyBattles = graphql(
  `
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
            ...ListedBattle
          }
        }
      }
    }
  `,
  [ListedBattle],
);

export type BattlesPage = ResultOf<typeof MyBattles>;
export type Summary = ResultOf<typeof ListedBattle>;
