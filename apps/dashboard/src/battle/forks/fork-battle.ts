import type { Side } from '@sandtable/battle';
import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { keepInvitation } from '../sharing/invitations';

const ForkBattle = graphql(`
  mutation ForkBattle($id: ID!, $key: String, $input: ForkBattleInput!) {
    forkBattle(battle: $id, key: $key, input: $input) {
      __typename
      ... on CreatedBattle {
        invitations {
          seat
          link {
            url
            loopbackOnly
          }
        }
        battle {
          id
        }
      }
      ... on Failure {
        message
      }
    }
  }
`);

export interface ForkPlan {
  seq: number;
  side: Side;
  /** Who is to hold the other side. */
  opponent: 'bot' | 'invitation' | 'me';
}

/** Returns the address of the fork's page. It throws a `RequestError`. */
export async function forkBattle(
  parent: { id: string; key?: string },
  { seq, side, opponent }: ForkPlan,
): Promise<string> {
  const holderOf = (seat: Side): { holder: ForkPlan['opponent'] } => ({
    holder: seat === side ? 'me' : opponent,
  });
  const input = { seq, blue: holderOf('blue'), red: holderOf('red') };
  const fork = expected((await change(ForkBattle, { ...parent, input })).forkBattle, 'CreatedBattle');
  for (const { seat, link } of fork.invitations) keepInvitation(fork.battle.id, seat, link);
  return `/battles/${fork.battle.id}`;
}
