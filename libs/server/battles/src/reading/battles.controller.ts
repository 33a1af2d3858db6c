import { Controller, Param } from '@nestjs/common';
import { Allow, anyone, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedQuery,
  forwardPageSchema,
  Operation,
  type Connection,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { battleViewer } from '../access/battle-permissions';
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
  })
  battle(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
  ): Promise<BattleDetails | Failure> {
    return this.battles.get(caller, id, reading);
  }
}
