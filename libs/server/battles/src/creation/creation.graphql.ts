import type { SchemaPart } from '@sandtable/server-platform';
import { createBattleSchema, createdBattleSchema } from './creation.shapes';

export const creationGraphql: SchemaPart = {
  outputs: [createdBattleSchema],
  inputs: [createBattleSchema],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "Creates a battle. It starts as soon as both sides are seated."
      createBattle(input: CreateBattleInput!): CreateBattleOutcome!
    }

    "The new battle, or why there is none."
    union CreateBattleOutcome = CreatedBattle | InvalidFile | NotFound | Forbidden
  `,
};
