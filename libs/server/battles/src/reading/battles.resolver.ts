import { Args, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../identity/src/callers/caller';
import { Allow, anyone } from '../../../identity/src/permissions';
import { battleViewer } from '../access/battle-permissions';
import type { Failure } from '../../../platform/src/errors/failures';
import { forwardPageSchema, type Connection, type ForwardPage } from '../../../platform/src/api/paging';
import { CheckedArgs } from '../../../platform/src/graphql/arguments';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Battles } from './battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
import type { BattleDetails, BattleSummary } from './battles.shapes';

@Resolver()
export class BattlesResolver {
  constructor(private readonly battles: Battles) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Query()
  battle(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @CheckedArgs(readingSchema) reading: Reading,
  ): Promise<BattleDetails | Failure> {
    return this.battles.get(caller, id, reading);
  }

  @Allow(anyone, { scope: 'read' })
  @Query()
  myBattles(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.mine(caller, page);
  }
}
