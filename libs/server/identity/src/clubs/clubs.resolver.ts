import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import {
  CheckedArgs,
  CheckedInput,
  ExpectedRevision,
  forwardPageSchema,
  searchPageSchema,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
  type SearchPage,
} from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { CurrentCaller } from '../callers/current-caller';
import { Allow, anyAccount, anyone, memberOf, organiserOf, ownerOf, viewerOf } from '../permissions';
import { Clubs } from './clubs.service';
import { auditPageSchema, clubDetailsSchema } from './clubs.shapes';
import type { AuditEntry, AuditPage, Club, ClubDetails, Member } from './clubs.shapes';
import { Members } from './members';
import { CLUB } from './club-resources';
import type { ClubRole } from '../callers/roles';

@Resolver()
export class ClubsResolver {
  constructor(
    private readonly service: Clubs,
    private readonly members: Members,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  clubs(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(searchPageSchema) page: SearchPage,
  ): Promise<Connection<Club>> {
    return this.service.list(caller, page);
  }

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Query()
  club(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Club> {
    return this.service.get(caller, id);
  }

  @Allow(memberOf(CLUB, 'club'), { scope: 'read' })
  @Query()
  clubMembers(
    @CurrentCaller() caller: Caller,
    @Args('club') id: string,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<Member>> {
    return this.members.list(caller, id, page);
  }

  @Allow(organiserOf(CLUB, 'club'), { scope: 'organise' })
  @Query()
  clubAudit(
    @Args('club') id: string,
    @CheckedArgs(auditPageSchema) page: AuditPage,
  ): Promise<Connection<AuditEntry>> {
    return this.service.audit(id, page);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  createClub(
    @CurrentCaller() caller: Caller,
    @CheckedInput(clubDetailsSchema) details: ClubDetails,
  ): Promise<Club | Failure> {
    return this.service.create(caller, details);
  }

  @Allow(ownerOf(CLUB), { scope: 'closed-to-tokens' })
  @Mutation()
  updateClub(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @CheckedInput(clubDetailsSchema) details: ClubDetails,
    @ExpectedRevision() expected: Expected,
  ): Promise<Club | Failure> {
    return this.service.update(caller, id, details, expected);
  }

  @Allow(ownerOf(CLUB), { scope: 'closed-to-tokens' })
  @Mutation()
  deleteClub(@Args('id') id: string, @Args('name') name: string): Promise<Deleted | Failure> {
    return this.service.delete(id, name);
  }

  @Allow(ownerOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Mutation()
  setMemberRole(
    @CurrentCaller() caller: Caller,
    @Args('club') id: string,
    @Args('member') member: string,
    @Args('role') role: ClubRole,
  ): Promise<Member | Failure> {
    return this.members.setRole(caller, id, member, role);
  }
}
