import { Mutation, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../identity/src/callers/caller';
import { Allow } from '../../../identity/src/permissions';
import { battleCreator } from '../access/battle-permissions';
import type { Failure } from '../../../platform/src/errors/failures';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import type { BattleDetails } from '../reading/battles.shapes';
import { Loaded } from '../../../identity/src/permissions/loaded';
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
