import type { Side } from '@sandtable/battle';
import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { CreatedBattleFields, prepareBattlePage } from '../sharing/created-battle';

const ForkBattle = graphql(
  `
    mutation ForkBattle($id: ID!, $key: String, $input: ForkBattleInput!) {
      forkBattle(battle: $id, key: $key, input: $input) {
        __typename
        ...CreatedBattleFields
        ... on Failure {
          message
        }
      }
    }
  `,
  [CreatedBattleFields],
);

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
  return prepareBattlePage(
    expected((await change(ForkBattle, { ...parent, input })).forkBattle, 'CreatedBattle'),
  );
}
