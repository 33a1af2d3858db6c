import { Controller, Param } from '@nestjs/common';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { Operation, type Failure } from '@sandtable/server-platform';
import { battleSeat } from '../access/battle-permissions';
import { battleSchema, type BattleDetails } from '../reading/battles.shapes';
import { seatOfferer, SeatOffers } from './seat-offers';
import { seatIn } from './seats.controller';
import { KEEP_SEAT, OFFER_SEAT, SHARE_SEAT } from './seats.graphql';
import { invitationSchema, type Invitation } from './seats.shapes';

@Controller()
export class SeatOffersController {
  constructor(private readonly offers: SeatOffers) {}

  @Allow(seatOfferer(), { scope: 'closed-to-tokens' })
  @Operation('POST /api/v1/battles/:id/seats/:seat/offer', OFFER_SEAT, {
    answer: invitationSchema,
    status: 201,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  offerSeat(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<Invitation | Failure> {
    return this.offers.offer(caller, id, seatIn(seat));
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Operation('DELETE /api/v1/battles/:id/seats/:seat/offer', KEEP_SEAT, {
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  keepSeat(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<BattleDetails | Failure> {
    return this.offers.keep(caller, id, seatIn(seat));
  }

  @Allow(battleSeat(), { scope: 'closed-to-tokens' })
  @Operation('POST /api/v1/battles/:id/seats/:seat/sharing', SHARE_SEAT, {
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  shareSeat(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<BattleDetails | Failure> {
    return this.offers.share(caller, id, seatIn(seat));
  }
}
