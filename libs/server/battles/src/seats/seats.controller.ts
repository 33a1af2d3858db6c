import { Controller, Param } from '@nestjs/common';
import { seatSchema, type Seat } from '@sandtable/battle';
import { Allow, anyone, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedBody, Operation, trusted, type Failure } from '@sandtable/server-platform';
import { z } from 'zod';
import { battleCreator, battleSeat } from '../access/battle-permissions';
import { battleSchema, type BattleDetails } from '../reading/battles.shapes';
import { Seats } from './seats.service';
import {
  claimSchema,
  invitationPreviewSchema,
  invitationSchema,
  seatTokenSchema,
  type Claim,
  type Invitation,
  type InvitationPreview,
  type SeatToken,
} from './seats.shapes';

export function seatIn(seat: string): Seat {
  return trusted(z.object({ seat: seatSchema }), { seat }).seat;
}

@Controller()
export class SeatsController {
  static readonly tag = 'Battles';

  constructor(private readonly seats: Seats) {}

  @Allow(battleCreator(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/seats/:seat/invitation', 'Replaces the invitation to an open seat.', {
    answer: invitationSchema,
    status: 201,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  reissueInvitation(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<Invitation | Failure> {
    return this.seats.reissue(caller, id, seatIn(seat));
  }

  @Allow(battleSeat(), { scope: 'closed-to-tokens' })
  @Operation(
    'POST /api/v1/battles/:id/seats/:seat/token',
    'Makes or replaces the token that plays your seat.',
    { answer: seatTokenSchema, status: 201 },
  )
  issueSeatToken(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<SeatToken | Failure> {
    return this.seats.issueToken(caller, id, seatIn(seat));
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/invitations/:token', 'What an invitation offers. This does not use it up.', {
    answer: invitationPreviewSchema,
    failures: ['NotFound'],
  })
  invitation(
    @CurrentCaller() caller: Caller,
    @Param('token') token: string,
  ): Promise<InvitationPreview | Failure> {
    return this.seats.preview(caller, token);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('POST /api/v1/invitations/:token/claim', 'Takes the seat that an invitation offers.', {
    body: claimSchema,
    answer: battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  claimSeat(
    @CurrentCaller() caller: Caller,
    @Param('token') token: string,
    @CheckedBody() claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.seats.claim(caller, token, claim);
  }
}
