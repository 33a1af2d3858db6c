import { Controller, Param } from '@nestjs/common';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedBody, Operation, type Failure } from '@sandtable/server-platform';
import { battleSeat } from '../access/battle-permissions';
import { battleSchema, type BattleDetails } from '../reading/battles.shapes';
import { Reservations } from './reservations';
import { TAKE_RESERVED_SEAT } from './seats.graphql';
import { claimSchema, type Claim } from './seats.shapes';

@Controller()
export class ReservationsController {
  constructor(private readonly reservations: Reservations) {}

  @Allow(battleSeat(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/reserved-seat', TAKE_RESERVED_SEAT, {
    body: claimSchema,
    answer: battleSchema,
    failures: ['Refused', 'NotFound', 'Forbidden'],
  })
  takeReservedSeat(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.reservations.take(caller, id, claim);
  }
}
