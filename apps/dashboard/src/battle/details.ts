import type { Seat } from '@sandtable/battle';
import { graphql, type ResultOf } from '../api/graphql';

export const Briefed = graphql(`
  fragment Briefed on Briefing {
    ruleset
    name
    summary
    sides {
      blue {
        name
        briefing
      }
      red {
        name
        briefing
      }
    }
    options {
      name
      label
      kind
      value
    }
  }
`);

export const BattleDetails = graphql(
  `
    query BattleDetails($id: ID!, $key: String) {
      server {
        now
      }
      battle(id: $id, key: $key) {
        __typename
        ... on Battle {
          id
          mySeats
          createdByMe
          canRemove
          setAside
          offerableSeats
          imported
          verification {
            level
            label
            checked
            unchecked
          }
          table
          dice
          clock {
            seconds
            increment
          }
          seats {
            seat
            holder
            name
            mine
          }
          spectatorLink {
            url
            loopbackOnly
          }
          scenario {
            ...Briefed
          }
        }
        ... on Failure {
          message
        }
      }
    }
  `,
  [Briefed],
);

export type Details = Extract<ResultOf<typeof BattleDetails>['battle'], { __typename: 'Battle' }>;

/** What a battle's page needs to know of it, which a file can tell as well as the server. */
export type BattleInfo = Pick<Details, 'mySeats' | 'table' | 'dice' | 'clock' | 'seats' | 'scenario'> &
  Partial<Pick<Details, 'setAside'>>;

/** Whether the players' hands are busy with models or dice. */
export function isTabletop({ table, dice }: Pick<Details, 'table' | 'dice'>): boolean {
  return table === 'real' || dice === 'typed';
}

interface Sided {
  scenario: { sides: Record<'blue' | 'red', { name: string }> };
}

export function seatName({ scenario }: Sided, seat: Seat): string {
  return seat === 'umpire' ? 'The umpire' : scenario.sides[seat].name;
}

/** Who is in a seat, as the caller would say it. */
export function holderName({ holder, name, mine }: Details['seats'][number]): string {
  if (holder === 'open') return 'Seat open';
  if (holder === 'reserved') return `Kept for ${mine ? 'you' : (name ?? 'a player')}`;
  if (holder === 'bot') return name ? `Bot (${name})` : 'Bot';
  return mine ? 'You' : (name ?? 'Guest');
}
