import { Controller, Param, Res } from '@nestjs/common';
import { Allow, anyone, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedQuery,
  Database,
  notFound,
  Operation,
  type Connection,
  type Failure,
} from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import { Requested, type CompetitionRequest } from '../access/competition-request';
import { calendarReader, competitionViewer } from '../access/permissions';
import { CompetitionsService, partOf, type Answer } from '../core/competitions.service';
import { writtenOn } from '../event-page/page-store';
import * as shapes from '../views/competition.shapes';
import type { CalendarQuery, CompetitionSummary, Listing, StandingsView } from '../views/competition.shapes';
import { roundViewSchema, type RoundView } from '../views/round.shapes';
import { calendarOf } from './calendar';

const CALENDAR = 'text/calendar; charset=utf-8';

@Controller()
export class CompetitionsController {
  constructor(
    private readonly service: CompetitionsService,
    private readonly database: Database,
  ) {}

  @Operation('GET /api/v1/competitions', 'The competitions that the caller may see, newest first.', {
    query: shapes.listingSchema,
    answer: shapes.competitionConnectionSchema,
  })
  @Allow(anyone, { scope: 'read' })
  competitions(
    @CurrentCaller() caller: Caller,
    @CheckedQuery() listing: Listing,
  ): Promise<Connection<CompetitionSummary>> {
    return this.service.list(caller, listing);
  }

  @Operation(
    'GET /api/v1/coming-competitions',
    'The next 20 public competitions, soonest first, and then open ones with no date.',
    { answer: shapes.comingSchema },
  )
  @Allow(anyone, { scope: 'read' })
  comingCompetitions(): Promise<shapes.Coming> {
    return this.service.coming();
  }

  @Operation('GET /api/v1/competitions/:id', 'One competition, with its entrants, rounds and standings.', {
    query: shapes.keySchema,
    answer: shapes.competitionSchema,
  })
  @Allow(competitionViewer, { scope: 'read' })
  competition(@Requested() request: CompetitionRequest): Answer {
    return this.service.read(request);
  }

  @Operation('GET /api/v1/competitions/:id/standings', 'Its standings, bracket and final placings.', {
    query: shapes.keySchema,
    answer: shapes.standingsSchema,
  })
  @Allow(competitionViewer, { scope: 'read' })
  competitionStandings(@Requested() request: CompetitionRequest): Promise<StandingsView | Failure> {
    return partOf(this.service.read(request), ({ standings, teams, teamStandings, bracket, placings }) => ({
      standings,
      teams,
      teamStandings,
      bracket,
      placings,
    }));
  }

  @Operation('GET /api/v1/competitions/:id/rounds/:round', 'One round, by its number.', {
    query: shapes.keySchema,
    answer: roundViewSchema,
  })
  @Allow(competitionViewer, { scope: 'read' })
  competitionRound(
    @Requested() request: CompetitionRequest,
    @Param('round') round: string,
  ): Promise<RoundView | Failure> {
    return partOf(
      this.service.read(request),
      ({ rounds }) => rounds.find(({ number }) => String(number) === round) ?? notFound('round'),
    );
  }

  @Operation(
    'GET /api/v1/competitions/:id/calendar.ics',
    'Its start, timetable, rounds and deadlines, as an iCalendar feed.',
    {
      query: shapes.calendarQuerySchema,
      answer: { download: ['text/calendar'] },
    },
  )
  @Allow(calendarReader, { scope: 'read' })
  async competitionCalendar(
    @Requested() request: CompetitionRequest,
    @CheckedQuery() { entrant }: CalendarQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | Failure> {
    const { timetable } = await writtenOn(this.database.manager, request.id);
    return partOf(this.service.read(request), (competition) => {
      reply.type(CALENDAR);
      return calendarOf(competition, timetable, entrant);
    });
  }
}
