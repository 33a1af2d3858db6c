import { Controller, Param } from '@nestjs/common';
import { seatSchema, type Seat } from '@sandtable/battle';
import { z } from 'zod';
import { CLUB } from '../../../identity/src/clubs/owned';
import type { Failure } from '../../../platform/src/common/failures';
import { forwardPageSchema, type Connection, type ForwardPage } from '../../../platform/src/common/paging';
import { trusted } from '../../../platform/src/common/request-error';
import { editQuerySchema, ExpectedRevision, type Expected } from '../../../platform/src/common/revisions';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import {
  Allow,
  anyPerson,
  anyone,
  battleCreator,
  battleSeat,
  battleViewer,
  viewerOf,
} from '../../../identity/src/permissions';
import { CheckedBody, CheckedQuery, Operation } from '../../../platform/src/rest/operation';
import { BattleCreation } from './battle-creation';
import { Battles } from './battles.service';
import * as shapes from './battles.shapes';
import type {
  BattleDetails,
  BattleSummary,
  Claim,
  CreateBattle,
  CreatedBattle,
  Invitation,
  InvitationPreview,
  Reading,
  SeatToken,
} from './battles.shapes';
import { Seats } from './seats.service';
import { battleFounder, battleKeeper, SharedBattles, sharingSchema, type BattleSharing } from './sharing';

export function seatIn(seat: string): Seat {
  return trusted(z.object({ seat: seatSchema }), { seat }).seat;
}

@Controller()
export class BattlesController {
  constructor(
    private readonly battles: Battles,
    private readonly creation: BattleCreation,
    private readonly seats: Seats,
    private readonly shared: SharedBattles,
  ) {}

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Operation('GET /api/v1/clubs/:id/battles', "The club's battles that the caller may see, newest first.", {
    query: forwardPageSchema,
    answer: shapes.battleConnectionSchema,
    failures: ['NotFound', 'Forbidden'],
  })
  clubBattles(
    @Who() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<BattleSummary>> {
    return this.shared.ofClub(caller, id, page);
  }

  @Allow(battleKeeper(), { scope: ['play', 'organise'] })
  @Operation('PUT /api/v1/battles/:id/sharing', 'Says who may watch a battle without its spectator link.', {
    query: editQuerySchema,
    body: sharingSchema,
    answer: shapes.battleSchema,
    failures: ['NotFound', 'Forbidden'],
  })
  shareBattle(
    @Who() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() sharing: BattleSharing,
    @ExpectedRevision() expected: Expected,
  ): Promise<BattleDetails | Failure> {
    return this.shared.share(caller, id, sharing, expected);
  }

  @Allow(battleKeeper(), { scope: ['play', 'organise'] })
  @Operation(
    'POST /api/v1/battles/:id/spectator-link',
    'Replaces the spectator link. The old one stops working.',
    {
      answer: shapes.battleSchema,
      failures: ['NotFound', 'Forbidden'],
    },
  )
  renewSpectatorLink(@Who() caller: Caller, @Param('id') id: string): Promise<BattleDetails | Failure> {
    return this.shared.renewLink(caller, id);
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/battles', 'The battles that the caller created or sits in, newest first.', {
    query: forwardPageSchema,
    answer: shapes.battleConnectionSchema,
  })
  myBattles(@Who() caller: Caller, @CheckedQuery() page: ForwardPage): Promise<Connection<BattleSummary>> {
    return this.battles.mine(caller, page);
  }

  @Allow(battleFounder, { scope: 'play' })
  @Operation('POST /api/v1/battles', 'Creates a battle. It starts as soon as both sides are seated.', {
    body: shapes.createBattleSchema,
    answer: shapes.createdBattleSchema,
    status: 201,
    failures: ['InvalidFile', 'NotFound', 'Forbidden'],
  })
  createBattle(@Who() caller: Caller, @CheckedBody() input: CreateBattle): Promise<CreatedBattle | Failure> {
    return this.creation.create(caller, input);
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id', 'One battle.', {
    query: shapes.readingSchema,
    answer: shapes.battleSchema,
    failures: ['NotFound', 'Forbidden'],
  })
  battle(
    @Who() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
  ): Promise<BattleDetails | Failure> {
    return this.battles.get(caller, id, reading);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/seats/:seat/invitation', 'Replaces the invitation to an open seat.', {
    answer: shapes.invitationSchema,
    status: 201,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  reissueInvitation(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<Invitation | Failure> {
    return this.seats.reissue(caller, id, seatIn(seat));
  }

  @Allow(battleSeat(), { scope: 'closed-to-tokens' })
  @Operation(
    'POST /api/v1/battles/:id/seats/:seat/token',
    'Makes or replaces the token that plays your seat.',
    { answer: shapes.seatTokenSchema, status: 201, failures: ['NotFound', 'Forbidden'] },
  )
  issueSeatToken(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Param('seat') seat: string,
  ): Promise<SeatToken | Failure> {
    return this.seats.issueToken(caller, id, seatIn(seat));
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/invitations/:token', 'What an invitation offers. This does not use it up.', {
    answer: shapes.invitationPreviewSchema,
    failures: ['NotFound'],
  })
  invitation(@Who() caller: Caller, @Param('token') token: string): Promise<InvitationPreview | Failure> {
    return this.seats.preview(caller, token);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('POST /api/v1/invitations/:token/claim', 'Takes the seat that an invitation offers.', {
    body: shapes.claimSchema,
    answer: shapes.battleSchema,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  claimSeat(
    @Who() caller: Caller,
    @Param('token') token: string,
    @CheckedBody() claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.seats.claim(caller, token, claim);
  }
}
