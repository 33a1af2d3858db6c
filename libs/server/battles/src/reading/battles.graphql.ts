import type { SchemaPart } from '@sandtable/server-platform';
import { battleConnectionSchema, battleSchema } from './battles.shapes';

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
      myBattles(first: Int, after: String): BattleConnection!
      "The public battles under way that have moved in the last day, newest first."
      liveBattles(first: Int, after: String): BattleConnection!
    }

    "A battle, if the caller may read it."
    union BattleOutcome = Battle | Conflict | NotFound | Forbidden
  `,
};
