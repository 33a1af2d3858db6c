import { Controller } from '@nestjs/common';
import { Allow, anyone, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedQuery, Operation, type Connection } from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { battleViewer } from '../access/battle-permissions';
import { readingSchema } from '../access/access.shapes';
import { BattleAccess } from './battle-access';
import { Battles } from './battles.service';
import {
  battleConnectionSchema,
  battleSchema,
  battleListSchema,
  type BattleDetails,
  type BattleList,
  type BattleSummary,
} from './battles.shapes';

@Controller()
export class BattlesController {
  constructor(private readonly battles: Battles) {}

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/battles', 'The battles that the caller created or sits in, newest first.', {
    query: battleListSchema,
    answer: battleConnectionSchema,
  })
  myBattles(
    @CurrentCaller() caller: Caller,
    @CheckedQuery() list: BattleList,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.mine(caller, list);
  }

  @Allow(anyone, { scope: 'read' })
  @Operation(
    'GET /api/v1/live-battles',
    'The public battles under way that have moved in the last day, newest first.',
    {
      query: battleListSchema,
      answer: battleConnectionSchema,
    },
  )
  liveBattles(
    @CurrentCaller() caller: Caller,
    @CheckedQuery() list: BattleList,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.live(caller, list);
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id', 'One battle.', {
    query: readingSchema,
    answer: battleSchema,
  })
  battle(@BattleAccess() access: Access): BattleDetails {
    return this.battles.detailsOf(access);
  }
}
