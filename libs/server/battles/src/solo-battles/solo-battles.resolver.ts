import { Mutation, Resolver } from '@nestjs/graphql';
import { Allow, CurrentCaller, Loaded, type Caller } from '@sandtable/server-identity';
import type { Failure } from '@sandtable/server-platform';
import { battleCreator } from '../access/battle-permissions';
import type { BattleDetails } from '../reading/battles.shapes';
import type { BattleRecord } from '../store/battle-store';
import { SoloBattles } from './solo-battles.service';

@Resolver()
export class SoloBattlesResolver {
  constructor(private readonly solo: SoloBattles) {}

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  endBattle(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
  ): Promise<BattleDetails | Failure> {
    return this.solo.end(caller, record);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  removeBattle(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
  ): Promise<BattleDetails | Failure> {
    return this.solo.remove(caller, record);
  }
}
