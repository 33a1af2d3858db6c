import { succeed } from '../../api/client';
import type { VariablesOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { CREATED_BATTLE, prepareBattlePage } from '../sharing/created-battle';

const CreateBattle = mutation('createBattle', '$input: CreateBattleInput!', CREATED_BATTLE);

export type BattleInput = VariablesOf<typeof CreateBattle>['input'];

/** Creates a battle and returns its page's address. It throws a `RequestError`. */
export async function createBattle(input: BattleInput): Promise<string> {
  return prepareBattlePage(await succeed(CreateBattle, { input }));
}
