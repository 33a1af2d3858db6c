import { graphql, type ResultOf } from '../../api/graphql';

export const ListedBattle = graphql(`
  fragment ListedBattle on BattleSummary {
    id
    phase
    table
    seq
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

/** The first entry, and one for each side that sat down. */
const OPENING_ENTRIES = 3;

/** A real table with no order yet waits for its players to meet, which may be days away. */
export function isYetToBegin({ table, phase, seq }: Summary): boolean {
  return table === 'real' && phase === 'playing' && seq <= OPENING_ENTRIES;
}

export function isMyTurn(battle: Summary): boolean {
  return !isYetToBegin(battle) && battle.waitingFor.some((side) => battle.mySeats.includes(side));
}
