import { Args, Mutation, Resolver } from '@nestjs/graphql';
import {
  Allow,
  CLUB,
  CurrentCaller,
  memberOf,
  organiserOf,
  PLAYER,
  type Caller,
  type Player,
} from '@sandtable/server-identity';
import type { Deleted, Failure } from '@sandtable/server-platform';
import { RosterChanges } from './roster-changes';

@Resolver()
export class RosterChangesResolver {
  constructor(private readonly changes: RosterChanges) {}

  @Allow(organiserOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Mutation()
  removeMember(
    @CurrentCaller() caller: Caller,
    @Args('club') id: string,
    @Args('member') member: string,
  ): Promise<Deleted | Failure> {
    return this.changes.removeMember(caller, id, member);
  }

  @Allow(memberOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Mutation()
  leaveClub(@CurrentCaller() caller: Caller, @Args('club') id: string): Promise<Deleted | Failure> {
    return this.changes.removeMember(caller, id);
  }

  @Allow(organiserOf(PLAYER), { scope: 'organise' })
  @Mutation()
  mergePlayers(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @Args('duplicate') duplicate: string,
  ): Promise<Player | Failure> {
    return this.changes.merge(caller, id, duplicate);
  }
}
