import { Controller, Param } from '@nestjs/common';
import {
  CheckedQuery,
  forwardPageSchema,
  Operation,
  searchPageSchema,
  type Connection,
  type ForwardPage,
  type SearchPage,
} from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { CurrentCaller } from '../callers/current-caller';
import { Allow, anyone, memberOf, organiserOf, viewerOf } from '../permissions';
import { Clubs } from './clubs.service';
import * as shapes from './clubs.shapes';
import type { AuditEntry, AuditPage, Club, Member, Player } from './clubs.shapes';
import { Members } from './members';
import { CLUB, PLAYER } from './club-resources';
import { Roster } from './roster';

@Controller()
export class ClubsController {
  constructor(
    private readonly service: Clubs,
    private readonly members: Members,
    private readonly roster: Roster,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/clubs', "The public clubs and the caller's own, newest first.", {
    query: searchPageSchema,
    answer: shapes.clubConnectionSchema,
  })
  clubs(@CurrentCaller() caller: Caller, @CheckedQuery() page: SearchPage): Promise<Connection<Club>> {
    return this.service.list(caller, page);
  }

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Operation('GET /api/v1/clubs/:id', 'One club.', { answer: shapes.clubSchema })
  club(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Club> {
    return this.service.get(caller, id);
  }

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Operation('GET /api/v1/clubs/:id/players', "A club's roster, by name.", {
    query: searchPageSchema,
    answer: shapes.playerConnectionSchema,
  })
  clubPlayers(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() page: SearchPage,
  ): Promise<Connection<Player>> {
    return this.roster.list(caller, id, page);
  }

  @Allow(memberOf(CLUB), { scope: 'read' })
  @Operation('GET /api/v1/clubs/:id/members', "A club's members, newest first.", {
    query: forwardPageSchema,
    answer: shapes.memberConnectionSchema,
  })
  clubMembers(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<Member>> {
    return this.members.list(caller, id, page);
  }

  @Allow(organiserOf(CLUB), { scope: 'organise' })
  @Operation('GET /api/v1/clubs/:id/audit', "A club's audit trail, newest first.", {
    query: shapes.auditPageSchema,
    answer: shapes.auditConnectionSchema,
  })
  clubAudit(@Param('id') id: string, @CheckedQuery() page: AuditPage): Promise<Connection<AuditEntry>> {
    return this.service.audit(id, page);
  }

  @Allow(viewerOf(PLAYER), { scope: 'read' })
  @Operation('GET /api/v1/players/:id', 'One place on a roster.', { answer: shapes.playerSchema })
  player(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Player> {
    return this.roster.get(caller, id);
  }
}
