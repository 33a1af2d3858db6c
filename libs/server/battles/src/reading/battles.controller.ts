import { Controller } from '@nestjs/common';
import { Allow, anyone, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedQuery,
  forwardPageSchema,
  Operation,
  type Connection,
  type ForwardPage,
} from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { battleViewer } from '../access/battle-permissions';
import { readingSchema } from '../access/access.shapes';
import { BattleAccess } from './battle-access';
import { Battles } from './battles.service';
import {
  battleConnectionSchema,
  battleSchema,
  type BattleDetails,
  type BattleSummary,
} from './battles.shapes';

@Controller()
export class BattlesController {
  constructor(private readonly battles: Battles) {}

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/battles', 'The battles that the caller created or sits in, newest first.', {
    query: forwardPageSchema,
    answer: battleConnectionSchema,
  })
  myBattles(
    @CurrentCaller() caller: Caller,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.mine(caller, page);
  }

  @Allow(anyone, { scope: 'read' })
  @Operation(
    'GET /api/v1/live-battles',
    'The public battles under way that have moved in the last day, newest first.',
    {
      query: forwardPageSchema,
      answer: battleConnectionSchema,
    },
  )
  liveBattles(
    @CurrentCaller() caller: Caller,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.live(caller, page);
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
