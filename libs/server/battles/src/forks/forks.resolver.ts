import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../identity/src/callers/caller';
import { Allow } from '../../../identity/src/permissions';
import { battleViewer } from '../access/battle-permissions';
import type { Failure } from '../../../platform/src/errors/failures';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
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
