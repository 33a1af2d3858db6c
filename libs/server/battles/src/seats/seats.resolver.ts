import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Seat } from '@sandtable/battle';
import { Allow, anyone, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, type Failure } from '@sandtable/server-platform';
import { battleCreator, battleSeat } from '../access/battle-permissions';
import type { BattleDetails } from '../reading/battles.shapes';
import { Reservations } from './reservations';
import { seatOfferer, SeatOffers } from './seat-offers';
import { Seats } from './seats.service';
import {
  claimSchema,
  type Claim,
  type Invitation,
  type InvitationPreview,
  type SeatToken,
} from './seats.shapes';

@Resolver()
export class SeatsResolver {
  constructor(
    private readonly seats: Seats,
    private readonly offers: SeatOffers,
    private readonly reservations: Reservations,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  invitation(
    @CurrentCaller() caller: Caller,
    @Args('token') token: string,
  ): Promise<InvitationPreview | Failure> {
    return this.seats.preview(caller, token);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  claimSeat(
    @CurrentCaller() caller: Caller,
    @Args('token') token: string,
    @CheckedArgs(claimSchema) claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.seats.claim(caller, token, claim);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  reissueInvitation(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<Invitation | Failure> {
    return this.seats.reissue(caller, id, seat);
  }

  @Allow(battleSeat(), { scope: 'closed-to-tokens' })
  @Mutation()
  issueSeatToken(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<SeatToken | Failure> {
    return this.seats.issueToken(caller, id, seat);
  }

  @Allow(seatOfferer(), { scope: 'closed-to-tokens' })
  @Mutation()
  offerSeat(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<Invitation | Failure> {
    return this.offers.offer(caller, id, seat);
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Mutation()
  keepSeat(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<BattleDetails | Failure> {
    return this.offers.keep(caller, id, seat);
  }

  @Allow(battleSeat(), { scope: 'closed-to-tokens' })
  @Mutation()
  shareSeat(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<BattleDetails | Failure> {
    return this.offers.share(caller, id, seat);
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Mutation()
  takeReservedSeat(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(claimSchema) claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.reservations.take(caller, id, claim);
  }
}
