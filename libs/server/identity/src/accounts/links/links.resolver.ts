import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import {
  CheckedArgs,
  forwardPageSchema,
  type Connection,
  type Deleted,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { CLUB, PLAYER } from '../../clubs/club-resources';
import type { ClubRole } from '../../callers/roles';
import type { Caller } from '../../callers/caller';
import { CurrentCaller } from '../../callers/current-caller';
import { Allow, anyAccount, anyone, organiserOf, type ClubResource } from '../../permissions';
import type { LinkOffer, OneTimeLink, OpenLink } from '../accounts.shapes';
import { OneTimeLinks } from './one-time-links';

const LINK: ClubResource = {
  what: 'link',
  sql: `SELECT club_id AS "clubId", 'private' AS visibility FROM one_time_link WHERE id = $1`,
};

@Resolver()
export class LinksResolver {
  constructor(private readonly links: OneTimeLinks) {}

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Query()
  linkOffer(@Args('token') token: string): Promise<LinkOffer | Failure> {
    return this.links.offer(token);
  }

  @Allow(organiserOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Query()
  clubLinks(
    @Args('club') clubId: string,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<OpenLink>> {
    return this.links.ofClub(clubId, page);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  useLink(@CurrentCaller() caller: Caller, @Args('token') token: string): Promise<LinkOffer | Failure> {
    return this.links.use(caller, token);
  }

  @Allow(organiserOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Mutation()
  inviteToClub(
    @CurrentCaller() caller: Caller,
    @Args('club') clubId: string,
    @Args('role') role: ClubRole,
  ): Promise<OneTimeLink | Failure> {
    return this.links.issue(caller, { purpose: 'invitation', clubId, role });
  }

  @Allow(organiserOf(PLAYER, 'player'), { scope: 'closed-to-tokens' })
  @Mutation()
  createClaimLink(
    @CurrentCaller() caller: Caller,
    @Args('player') playerId: string,
  ): Promise<OneTimeLink | Failure> {
    return this.links.issueClaim(caller, playerId);
  }

  @Allow(organiserOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Mutation()
  createMemberResetLink(
    @CurrentCaller() caller: Caller,
    @Args('club') clubId: string,
    @Args('member') accountId: string,
  ): Promise<OneTimeLink | Failure> {
    return this.links.issue(caller, { purpose: 'reset', clubId, accountId });
  }

  @Allow(organiserOf(LINK), { scope: 'closed-to-tokens' })
  @Mutation()
  revokeClubLink(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.links.revoke(caller, id);
  }
}
