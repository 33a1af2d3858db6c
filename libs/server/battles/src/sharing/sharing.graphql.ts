import type { SchemaPart } from '@sandtable/server-platform';
import { LIST_ARGUMENTS } from '../reading/battles.graphql';
import { sharingSchema } from './sharing.shapes';

export const sharingGraphql: SchemaPart = {
  outputs: [],
  inputs: [sharingSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "A club's battles that the caller may see, newest first."
      clubBattles(club: ID!, ${LIST_ARGUMENTS}): ClubBattlesOutcome!
    }

    extend type Mutation {
      "For its creator or an organiser of its club: says who may watch a battle."
      shareBattle(battle: ID!, input: BattleSharingInput!, expectedRevision: String): BattleOutcome!
      "For its creator or an organiser of its club: replaces the spectator link. The old one stops working."
      renewSpectatorLink(battle: ID!): BattleOutcome!
    }

    "A page of a club's battles."
    union ClubBattlesOutcome = BattleConnection | NotFound | Forbidden
  `,
};
