import { Controller, Param } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { Seat } from '@sandtable/battle';
import type { Failure } from '../../../platform/src/common/failures';
import type { SchemaPart } from '../../../platform/src/graphql/schema-part';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow, battleSeat } from '../../../identity/src/permissions';
import { Operation } from '../../../platform/src/rest/operation';
import { seatIn } from './battles.controller';
import { battleSchema, invitationSchema, type BattleDetails, type Invitation } from './battles.shapes';
import { seatOfferer, SeatOffers } from './seat-offers';

const OFFER =
  "An invitation to a taken seat. Its holder's works at once; the umpire's waits five minutes, and the creator's, which is only for a guest's seat, 24 hours, even if the creator is the umpire. The holder can contest either.";
const KEEP = "Ends any offer of the caller's seat, their own or the creator's.";

export const seatOffersGraphql: SchemaPart = {
  outputs: [],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "${OFFER}"
      offerSeat(battle: ID!, seat: Seat!): OfferSeatOutcome!
      "${KEEP}"
      keepSeat(battle: ID!, seat: Seat!): ClaimSeatOutcome!
    }

    "An invitation to a taken seat, or why there is none."
    union OfferSeatOutcome = Invitation | Refused | Conflict | NotFound | Forbidden
  `,
};

@Resolver()
export class SeatOffersResolver {
  constructor(private readonly offers: SeatOffers) {}

  @Allow(seatOfferer(), { scope: 'closed-to-tokens' })
  @Mutation()
  offerSeat(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<Invitation | Failure> {
    return this.offers.offer(caller, id, seat);
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Mutation()
  keepSeat(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<BattleDetails | Failure> {
    return this.offers.keep(caller, id, seat);
  }
}

@Controller()
export class SeatOffersController {
  constructor(private readonly offers: SeatOffers) {}

  @Allow(seatOfferer(), { scope: 'closed-to-tokens' })
  @Operation('POST /api/v1/battles/:id/seats/:seat/offer', OFFER, {
    answer: invitationSchema,
    status: 201,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  offerSeat(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<Invitation | Failure> {
    return this.offers.offer(caller, id, seatIn(seat));
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Operation('DELETE /api/v1/battles/:id/seats/:seat/offer', KEEP, {
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  keepSeat(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<BattleDetails | Failure> {
    return this.offers.keep(caller, id, seatIn(seat));
  }
}
