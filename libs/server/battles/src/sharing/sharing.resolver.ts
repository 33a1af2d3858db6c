import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { CLUB } from '../../../identity/src/clubs/club-resources';
import type { Failure } from '../../../platform/src/errors/failures';
import { forwardPageSchema, type Connection, type ForwardPage } from '../../../platform/src/api/paging';
import { ExpectedRevision, type Expected } from '../../../platform/src/api/revisions';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow, viewerOf } from '../../../identity/src/permissions';
import type { BattleDetails, BattleSummary } from '../reading/battles.shapes';
import { battleManager, BattleSharingService } from './sharing.service';
import { sharingSchema, type BattleSharing } from './sharing.shapes';

@Resolver()
export class SharingResolver {
  constructor(private readonly shared: BattleSharingService) {}

  @Allow(viewerOf(CLUB, 'club'), { scope: 'read' })
  @Query()
  clubBattles(
    @CurrentCaller() caller: Caller,
    @Args('club') clubId: string,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<BattleSummary>> {
    return this.shared.ofClub(caller, clubId, page);
  }

  @Allow(battleManager(), { scope: ['play', 'organise'] })
  @Mutation()
  shareBattle(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedInput(sharingSchema) sharing: BattleSharing,
    @ExpectedRevision() expected: Expected,
  ): Promise<BattleDetails | Failure> {
    return this.shared.share(caller, id, sharing, expected);
  }

  @Allow(battleManager(), { scope: ['play', 'organise'] })
  @Mutation()
  renewSpectatorLink(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
  ): Promise<BattleDetails | Failure> {
    return this.shared.renewLink(caller, id);
  }
}
