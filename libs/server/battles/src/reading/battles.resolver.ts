import { Args, Query, Resolver } from '@nestjs/graphql';
import { Allow, anyone, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, type Connection, type Failure } from '@sandtable/server-platform';
import { battleViewer } from '../access/battle-permissions';
import { Battles } from './battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
import { battleListSchema, type BattleDetails, type BattleList, type BattleSummary } from './battles.shapes';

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
    @CheckedArgs(battleListSchema) list: BattleList,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.mine(caller, list);
  }

  @Allow(anyone, { scope: 'read' })
  @Query()
  liveBattles(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(battleListSchema) list: BattleList,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.live(caller, list);
  }
}
