import type { SchemaPart } from '@sandtable/server-platform';
import { battleConnectionSchema, battleFilterSchema, battleSchema } from './battles.shapes';

const { phase, ruleset, player, since } = battleFilterSchema.shape;

export const LIST_ARGUMENTS = `first: Int, after: String
  "${phase.description}" phase: BattlePhase
  "${ruleset.description}" ruleset: String
  "${player.description}" player: ID
  "${since.description}" since: Float`;

export const battlesGraphql: SchemaPart = {
  outputs: [battleSchema, battleConnectionSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "One battle."
      battle(
        "The battle's id."
        id: ID!
        "The key in a spectator link. A seat needs none."
        key: String
        "One of the caller's seats, or spectator. By default their seat; on a shared screen, the side to act."
        viewer: Viewer
      ): BattleOutcome!
      "The battles that the caller created or sits in, newest first."
      myBattles(${LIST_ARGUMENTS}): BattleConnection!
      "The public battles under way that have moved in the last day, newest first."
      liveBattles(${LIST_ARGUMENTS}): BattleConnection!
    }

    "A battle, if the caller may read it."
    union BattleOutcome = Battle | Conflict | NotFound | Forbidden
  `,
};
