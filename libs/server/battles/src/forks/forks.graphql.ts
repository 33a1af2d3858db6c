import type { SchemaPart } from '@sandtable/server-platform';
import { forkBattleSchema } from './forks.shapes';

export const FORK_BATTLE = 'Starts a new battle, with fresh dice, from a moment of a closed one.';

export const forksGraphql: SchemaPart = {
  outputs: [],
  inputs: [forkBattleSchema],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "${FORK_BATTLE}"
      forkBattle(battle: ID!, "The key in a spectator link." key: String, input: ForkBattleInput!): ForkOutcome!
    }

    "The new battle, or why there is none."
    union ForkOutcome = CreatedBattle | Refused | Conflict | NotFound | Forbidden
  `,
};
