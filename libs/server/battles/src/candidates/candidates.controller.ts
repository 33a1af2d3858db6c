import { Controller } from '@nestjs/common';
import type { Failure } from '../../../platform/src/errors/failures';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow } from '../../../identity/src/permissions';
import { battleSeat } from '../access/battle-permissions';
import { CheckedQuery, Operation } from '../../../platform/src/rest/operation';
import { Loaded } from '../../../identity/src/permissions/loaded';
import type { BattleRecord } from '../store/battle-store';
import { CandidateOrders } from './candidates.service';
import {
  candidatesQuerySchema,
  candidatesSchema,
  type Candidates,
  type CandidatesQuery,
} from './candidates.shapes';

@Controller()
export class CandidatesController {
  constructor(private readonly orders: CandidateOrders) {}

  @Allow(battleSeat(), { scope: 'play' })
  @Operation(
    'GET /api/v1/battles/:id/candidates',
    "Legal orders for each of a seat's prompts, for a bot to choose from.",
    {
      query: candidatesQuerySchema,
      answer: candidatesSchema,
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  candidates(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
    @CheckedQuery() { seat }: CandidatesQuery,
  ): Promise<Candidates | Failure> {
    return this.orders.of(caller, record, seat);
  }
}
