import type { SchemaPart } from '@sandtable/server-platform';

export const END_BATTLE = 'For its creator: ends a battle that nobody else is in, on the score as it stands.';
export const REMOVE_BATTLE = 'For its creator: ends a battle that nobody else is in, and deletes it.';

export const soloBattlesGraphql: SchemaPart = {
  outputs: [],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "${END_BATTLE}"
      endBattle(battle: ID!): EndBattleOutcome!
      "${REMOVE_BATTLE}"
      removeBattle(battle: ID!): EndBattleOutcome!
    }

    "The battle, which is over; or why it goes on."
    union EndBattleOutcome = Battle | Refused | Conflict | NotFound | Forbidden
  `,
};
