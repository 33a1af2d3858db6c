import { change, expected } from '../../api/client';
import { graphql, type VariablesOf } from '../../api/graphql';
import { CreatedBattleFields, prepareBattlePage } from '../sharing/created-battle';

const CreateBattle = graphql(
  `
    mutation CreateBattle($input: CreateBattleInput!) {
      createBattle(input: $input) {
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

export type BattleInput = VariablesOf<typeof CreateBattle>['input'];

/** Creates a battle and returns its page's address. It throws a `RequestError`. */
export async function createBattle(input: BattleInput): Promise<string> {
  return prepareBattlePage(expected((await change(CreateBattle, { input })).createBattle, 'CreatedBattle'));
}
