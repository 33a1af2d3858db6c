import { change, expected } from '../../api/client';
import { graphql, type VariablesOf } from '../../api/graphql';
import { keepInvitation } from '../sharing/invitations';

const CreateBattle = graphql(`
  mutation CreateBattle($input: CreateBattleInput!) {
    createBattle(input: $input) {
      __typename
      ... on CreatedBattle {
        battle {
          id
        }
        invitations {
          seat
          link {
            url
            loopbackOnly
          }
        }
      }
      ... on Failure {
        message
      }
    }
  }
`);

export type BattleInput = VariablesOf<typeof CreateBattle>['input'];

/** Creates a battle and returns its page's address. It throws a `RequestError`. */
export async function createBattle(input: BattleInput): Promise<string> {
  const { battle, invitations } = expected(
    (await change(CreateBattle, { input })).createBattle,
    'CreatedBattle',
  );
  for (const { seat, link } of invitations) keepInvitation(battle.id, seat, link);
  return `/battles/${battle.id}`;
}
