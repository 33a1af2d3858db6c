import { Controller, Param } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import {
  createdBattleSchema,
  readingSchema,
  type CreatedBattle,
  type Reading,
} from '../battles/battles.shapes';
import type { Failure } from '../../../platform/src/common/failures';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import type { SchemaPart } from '../../../platform/src/graphql/schema-part';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow, battleViewer } from '../../../identity/src/permissions';
import { CheckedBody, CheckedQuery, Operation } from '../../../platform/src/rest/operation';
import { Forks } from './forks.service';
import { forkBattleSchema, type ForkBattle } from './forks.shapes';

const SUMMARY = 'Starts a new battle, with fresh dice, from a moment of a closed one.';

export const forksGraphql: SchemaPart = {
  outputs: [],
  inputs: [forkBattleSchema],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "${SUMMARY}"
      forkBattle(battle: ID!, "The key in a spectator link." key: String, input: ForkBattleInput!): ForkOutcome!
    }

    "The new battle, or why there is none."
    union ForkOutcome = CreatedBattle | Refused | Conflict | NotFound | Forbidden
  `,
};

@Resolver()
export class ForksResolver {
  constructor(private readonly forks: Forks) {}

  @Allow(battleViewer(), { scope: 'play' })
  @Mutation()
  forkBattle(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(readingSchema) reading: Reading,
    @CheckedInput(forkBattleSchema) input: ForkBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.forks.fork(caller, id, reading, input);
  }
}

@Controller()
export class ForksController {
  constructor(private readonly forks: Forks) {}

  @Allow(battleViewer(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/forks', SUMMARY, {
    query: readingSchema.pick({ key: true }),
    body: forkBattleSchema,
    answer: createdBattleSchema,
    status: 201,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  forkBattle(
    @Who() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
    @CheckedBody() input: ForkBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.forks.fork(caller, id, reading, input);
  }
}
