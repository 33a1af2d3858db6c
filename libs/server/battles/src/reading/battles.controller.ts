import { Controller, Param } from '@nestjs/common';
import type { Caller } from '../../../identity/src/callers/caller';
import { Allow, anyone } from '../../../identity/src/permissions';
import { battleViewer } from '../access/battle-permissions';
import type { Failure } from '../../../platform/src/errors/failures';
import { forwardPageSchema, type Connection, type ForwardPage } from '../../../platform/src/api/paging';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { CheckedQuery, Operation } from '../../../platform/src/rest/operation';
import { readingSchema, type Reading } from '../access/access.shapes';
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

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id', 'One battle.', {
    query: readingSchema,
    answer: battleSchema,
    failures: ['NotFound', 'Forbidden'],
  })
  battle(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
  ): Promise<BattleDetails | Failure> {
    return this.battles.get(caller, id, reading);
  }
}
