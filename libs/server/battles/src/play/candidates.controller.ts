import { Controller } from '@nestjs/common';
import { Allow, CurrentCaller, Loaded, type Caller } from '@sandtable/server-identity';
import { CheckedQuery, Operation, type Failure } from '@sandtable/server-platform';
import { battleSeat } from '../access/battle-permissions';
import type { BattleRecord } from '../store/battle-store';
import { CandidateOrders } from './candidates.service';
import {
  candidatesQuerySchema,
  candidatesSchema,
  routesQuerySchema,
  type Candidates,
  type CandidatesQuery,
  type RoutesQuery,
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

  @Allow(battleSeat(), { scope: 'play' })
  @Operation(
    'GET /api/v1/battles/:id/routes',
    'Legal moves that take a unit as near to a point as it can get now. No choices if it cannot move.',
    { query: routesQuerySchema, answer: candidatesSchema, failures: ['Conflict', 'NotFound', 'Forbidden'] },
  )
  routes(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
    @CheckedQuery() { seat, ...route }: RoutesQuery,
  ): Promise<Candidates | Failure> {
    return this.orders.of(caller, record, seat, route);
  }
}
