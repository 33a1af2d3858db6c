import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, CheckedInput, type Failure } from '@sandtable/server-platform';
import { battleViewer } from '../access/battle-permissions';
import { readingSchema, type Reading } from '../access/access.shapes';
import type { CreatedBattle } from '../creation/creation.shapes';
import { Forks } from './forks.service';
import { forkBattleSchema, type ForkBattle } from './forks.shapes';

@Resolver()
export class ForksResolver {
  constructor(private readonly forks: Forks) {}

  @Allow(battleViewer(), { scope: 'play' })
  @Mutation()
  forkBattle(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(readingSchema) reading: Reading,
    @CheckedInput(forkBattleSchema) input: ForkBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.forks.fork(caller, id, reading, input);
  }
}
