import { Controller, Param } from '@nestjs/common';
import { Allow, CLUB, CurrentCaller, viewerOf, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  CheckedQuery,
  editQuerySchema,
  ExpectedRevision,
  Operation,
  type Connection,
  type Expected,
  type Failure,
} from '@sandtable/server-platform';
import {
  battleConnectionSchema,
  battleSchema,
  battleListSchema,
  type BattleDetails,
  type BattleList,
  type BattleSummary,
} from '../reading/battles.shapes';
import { Battles } from '../reading/battles.service';
import { battleManager, BattleSharingService } from './sharing.service';
import { sharingSchema, type BattleSharing } from './sharing.shapes';

@Controller()
export class SharingController {
  static readonly tag = 'Battles';

  constructor(
    private readonly battles: Battles,
    private readonly shared: BattleSharingService,
  ) {}

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Operation('GET /api/v1/clubs/:id/battles', "The club's battles that the caller may see, newest first.", {
    query: battleListSchema,
    answer: battleConnectionSchema,
  })
  clubBattles(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() list: BattleList,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.ofClub(caller, id, list);
  }

  @Allow(battleManager(), { scope: ['play', 'organise'] })
  @Operation('PUT /api/v1/battles/:id/sharing', 'Says who may watch a battle without its spectator link.', {
    query: editQuerySchema,
    body: sharingSchema,
    answer: battleSchema,
  })
  shareBattle(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() sharing: BattleSharing,
    @ExpectedRevision() expected: Expected,
  ): Promise<BattleDetails | Failure> {
    return this.shared.share(caller, id, sharing, expected);
  }

  @Allow(battleManager(), { scope: ['play', 'organise'] })
  @Operation(
    'POST /api/v1/battles/:id/spectator-link',
    'Replaces the spectator link. The old one stops working.',
    { answer: battleSchema },
  )
  renewSpectatorLink(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
  ): Promise<BattleDetails | Failure> {
    return this.shared.renewLink(caller, id);
  }
}
