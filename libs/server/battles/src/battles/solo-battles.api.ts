import { Controller, Param } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { Failure } from '../../../platform/src/common/failures';
import type { SchemaPart } from '../../../platform/src/graphql/schema-part';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow, battleCreator } from '../../../identity/src/permissions';
import { Operation } from '../../../platform/src/rest/operation';
import { battleSchema, type BattleDetails } from './battles.shapes';
import { SoloBattles } from './solo-battles';

const END = 'For its creator: ends a battle that nobody else is in, on the score as it stands.';
const REMOVE = 'For its creator: ends a battle that nobody else is in, and deletes it.';

export const soloBattlesGraphql: SchemaPart = {
  outputs: [],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "${END}"
      endBattle(battle: ID!): EndBattleOutcome!
      "${REMOVE}"
      removeBattle(battle: ID!): EndBattleOutcome!
    }

    "The battle, which is over; or why it goes on."
    union EndBattleOutcome = Battle | Refused | Conflict | NotFound | Forbidden
  `,
};

@Resolver()
export class SoloBattlesResolver {
  constructor(private readonly solo: SoloBattles) {}

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  endBattle(@Who() caller: Caller, @Args('battle') id: string): Promise<BattleDetails | Failure> {
    return this.solo.end(caller, id);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  removeBattle(@Who() caller: Caller, @Args('battle') id: string): Promise<BattleDetails | Failure> {
    return this.solo.remove(caller, id);
  }
}

@Controller()
export class SoloBattlesController {
  constructor(private readonly solo: SoloBattles) {}

  @Allow(battleCreator(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/ending', END, {
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  endBattle(@Who() caller: Caller, @Param('id') id: string): Promise<BattleDetails | Failure> {
    return this.solo.end(caller, id);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Operation('DELETE /api/v1/battles/:id', REMOVE, {
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  removeBattle(@Who() caller: Caller, @Param('id') id: string): Promise<BattleDetails | Failure> {
    return this.solo.remove(caller, id);
  }
}
