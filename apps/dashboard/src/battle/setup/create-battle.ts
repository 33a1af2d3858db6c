import { read, RequestError, succeed } from '../../api/client';
import { graphql, type VariablesOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { CREATED_BATTLE, prepareBattlePage } from '../sharing/created-battle';

const CreateBattle = mutation('createBattle', '$input: CreateBattleInput!', CREATED_BATTLE);

const ShippedScenarios = graphql(`
  query ShippedScenarios {
    scenarios {
      id
      ruleset
    }
  }
`);

/** The id of the scenario to begin with, in one game or in any. It throws a `RequestError`. */
export async function firstScenario(game?: string): Promise<string> {
  const { scenarios } = await read(ShippedScenarios, {});
  const first = scenarios.find(({ ruleset }) => ruleset === (game ?? ruleset));
  if (!first) throw new RequestError('This server has no such scenario to play.');
  return first.id;
}

export type BattleInput = VariablesOf<typeof CreateBattle>['input'];

/** Creates a battle and returns its page's address. It throws a `RequestError`. */
export async function createBattle(input: BattleInput): Promise<string> {
  return prepareBattlePage(await succeed(CreateBattle, { input }));
}
