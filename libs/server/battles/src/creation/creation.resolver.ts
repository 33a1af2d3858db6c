import { Mutation, Resolver } from '@nestjs/graphql';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedInput, type Failure } from '@sandtable/server-platform';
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
