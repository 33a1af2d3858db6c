import { Controller } from '@nestjs/common';
import { Allow, CurrentCaller, Loaded, type Caller } from '@sandtable/server-identity';
import { Operation, type Failure } from '@sandtable/server-platform';
import { battleCreator } from '../access/battle-permissions';
import { battleSchema, type BattleDetails } from '../reading/battles.shapes';
import type { BattleRecord } from '../store/battle-store';
import { END_BATTLE, REMOVE_BATTLE } from './solo-battles.graphql';
import { SoloBattles } from './solo-battles.service';

@Controller()
export class SoloBattlesController {
  constructor(private readonly solo: SoloBattles) {}

  @Allow(battleCreator(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/ending', END_BATTLE, {
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  endBattle(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
  ): Promise<BattleDetails | Failure> {
    return this.solo.end(caller, record);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Operation('DELETE /api/v1/battles/:id', REMOVE_BATTLE, {
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  removeBattle(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
  ): Promise<BattleDetails | Failure> {
    return this.solo.remove(caller, record);
  }
}
