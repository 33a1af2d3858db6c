import { Controller, Param } from '@nestjs/common';
import type { Failure } from '../common/failures';
import type { Caller } from '../guests/caller';
import { Who } from '../http/who';
import { Allow, battleSeat } from '../permissions';
import { CheckedQuery, Operation } from '../rest/operation';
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

  @Allow(battleSeat())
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
    @Who() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() { seat }: CandidatesQuery,
  ): Promise<Candidates | Failure> {
    return this.orders.of(caller, id, seat);
  }
}
