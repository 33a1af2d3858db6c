import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { Player } from '../../../identity/src/clubs/clubs.shapes';
import { CLUB, PLAYER } from '../../../identity/src/clubs/club-resources';
import type { Deleted } from '../../../platform/src/api/deleted';
import type { Failure } from '../../../platform/src/errors/failures';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow, memberOf, organiserOf } from '../../../identity/src/permissions';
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
