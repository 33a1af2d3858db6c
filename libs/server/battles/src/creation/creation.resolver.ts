import { Mutation, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../identity/src/callers/caller';
import { Allow } from '../../../identity/src/permissions';
import type { Failure } from '../../../platform/src/errors/failures';
import { CheckedInput } from '../../../platform/src/graphql/arguments';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { createBattleSchema, type CreateBattle, type CreatedBattle } from './creation.shapes';
import { mayCreateBattle } from '../sharing/sharing.service';
import { BattleCreation } from './battle-creation';

@Resolver()
export class CreationResolver {
  constructor(private readonly creation: BattleCreation) {}

  @Allow(mayCreateBattle, { scope: 'play' })
  @Mutation()
  createBattle(
    @CurrentCaller() caller: Caller,
    @CheckedInput(createBattleSchema) input: CreateBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.creation.create(caller, input);
  }
}
