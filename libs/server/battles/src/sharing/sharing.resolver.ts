import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow, CLUB, CurrentCaller, viewerOf, type Caller } from '@sandtable/server-identity';
import {
  CheckedArgs,
  CheckedInput,
  ExpectedRevision,
  type Connection,
  type Expected,
  type Failure,
} from '@sandtable/server-platform';
import {
  battleListSchema,
  type BattleDetails,
  type BattleList,
  type BattleSummary,
} from '../reading/battles.shapes';
import { Battles } from '../reading/battles.service';
import { battleManager, BattleSharingService } from './sharing.service';
import { sharingSchema, type BattleSharing } from './sharing.shapes';

@Resolver()
export class SharingResolver {
  constructor(
    private readonly battles: Battles,
    private readonly shared: BattleSharingService,
  ) {}

  @Allow(viewerOf(CLUB, 'club'), { scope: 'read' })
  @Query()
  clubBattles(
    @CurrentCaller() caller: Caller,
    @Args('club') clubId: string,
    @CheckedArgs(battleListSchema) list: BattleList,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.ofClub(caller, clubId, list);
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
