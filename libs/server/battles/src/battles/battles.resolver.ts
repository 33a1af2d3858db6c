import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Seat } from '@sandtable/battle';
import type { Failure } from '../../../platform/src/common/failures';
import { forwardPageSchema, type Connection, type ForwardPage } from '../../../platform/src/common/paging';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import {
  Allow,
  anyPerson,
  anyone,
  battleCreator,
  battleSeat,
  battleViewer,
} from '../../../identity/src/permissions';
import { BattleCreation } from './battle-creation';
import { Battles } from './battles.service';
import {
  claimSchema,
  createBattleSchema,
  readingSchema,
  type BattleDetails,
  type BattleSummary,
  type Claim,
  type CreateBattle,
  type CreatedBattle,
  type Invitation,
  type InvitationPreview,
  type Reading,
  type SeatToken,
} from './battles.shapes';
import { Seats } from './seats.service';
import { battleFounder } from './sharing';

@Resolver()
export class BattlesResolver {
  constructor(
    private readonly battles: Battles,
    private readonly creation: BattleCreation,
    private readonly seats: Seats,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Query()
  battle(
    @Who() caller: Caller,
    @Args('id') id: string,
    @CheckedArgs(readingSchema) reading: Reading,
  ): Promise<BattleDetails | Failure> {
    return this.battles.get(caller, id, reading);
  }

  @Allow(anyone, { scope: 'read' })
  @Query()
  myBattles(
    @Who() caller: Caller,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<BattleSummary>> {
    return this.battles.mine(caller, page);
  }

  @Allow(anyone, { scope: 'read' })
  @Query()
  invitation(@Who() caller: Caller, @Args('token') token: string): Promise<InvitationPreview | Failure> {
    return this.seats.preview(caller, token);
  }

  @Allow(battleFounder, { scope: 'play' })
  @Mutation()
  createBattle(
    @Who() caller: Caller,
    @CheckedInput(createBattleSchema) input: CreateBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.creation.create(caller, input);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  claimSeat(
    @Who() caller: Caller,
    @Args('token') token: string,
    @CheckedArgs(claimSchema) claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.seats.claim(caller, token, claim);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  reissueInvitation(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<Invitation | Failure> {
    return this.seats.reissue(caller, id, seat);
  }

  @Allow(battleSeat(), { scope: 'closed-to-tokens' })
  @Mutation()
  issueSeatToken(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @Args('seat') seat: Seat,
  ): Promise<SeatToken | Failure> {
    return this.seats.issueToken(caller, id, seat);
  }
}
