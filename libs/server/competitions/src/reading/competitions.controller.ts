import { Controller, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { notFound, type Failure } from '../../../platform/src/common/failures';
import type { Connection } from '../../../platform/src/common/paging';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow, anyone } from '../../../identity/src/permissions';
import { CheckedQuery, Operation } from '../../../platform/src/rest/operation';
import { Desk, partOf, type Answer } from '../desk';
import { calendarReader, competitionViewer } from '../permissions';
import { Visiting, type Visit } from '../visit';
import { calendarOf } from './calendar';
import * as shapes from './competition.shapes';
import type { CalendarQuery, CompetitionSummary, Listing, StandingsView } from './competition.shapes';
import { roundViewSchema, type RoundView } from './round.shapes';

const CALENDAR = 'text/calendar; charset=utf-8';

@Controller()
export class CompetitionsController {
  constructor(private readonly desk: Desk) {}

  @Operation('GET /api/v1/competitions', 'The competitions that the caller may see, newest first.', {
    query: shapes.listingSchema,
    answer: shapes.competitionConnectionSchema,
  })
  @Allow(anyone, { scope: 'read' })
  competitions(
    @Who() caller: Caller,
    @CheckedQuery() listing: Listing,
  ): Promise<Connection<CompetitionSummary>> {
    return this.desk.list(caller, listing);
  }

  @Operation('GET /api/v1/competitions/:id', 'One competition, with its entrants, rounds and standings.', {
    query: shapes.keySchema,
    answer: shapes.competitionSchema,
    failures: ['NotFound', 'Forbidden'],
  })
  @Allow(competitionViewer, { scope: 'read' })
  competition(@Visiting() visit: Visit): Answer {
    return this.desk.read(visit);
  }

  @Operation('GET /api/v1/competitions/:id/standings', 'Its standings, bracket and final placings.', {
    query: shapes.keySchema,
    answer: shapes.standingsSchema,
    failures: ['NotFound', 'Forbidden'],
  })
  @Allow(competitionViewer, { scope: 'read' })
  competitionStandings(@Visiting() visit: Visit): Promise<StandingsView | Failure> {
    return partOf(this.desk.read(visit), ({ standings, bracket, placings }) => ({
      standings,
      bracket,
      placings,
    }));
  }

  @Operation('GET /api/v1/competitions/:id/rounds/:round', 'One round, by its number.', {
    query: shapes.keySchema,
    answer: roundViewSchema,
    failures: ['NotFound', 'Forbidden'],
  })
  @Allow(competitionViewer, { scope: 'read' })
  competitionRound(@Visiting() visit: Visit, @Param('round') round: string): Promise<RoundView | Failure> {
    return partOf(
      this.desk.read(visit),
      ({ rounds }) => rounds.find(({ number }) => String(number) === round) ?? notFound('round'),
    );
  }

  @Operation(
    'GET /api/v1/competitions/:id/calendar.ics',
    'Its start, rounds and deadlines, as an iCalendar feed.',
    {
      query: shapes.calendarQuerySchema,
      answer: { download: ['text/calendar'] },
      failures: ['NotFound', 'Forbidden'],
    },
  )
  @Allow(calendarReader, { scope: 'read' })
  competitionCalendar(
    @Visiting() visit: Visit,
    @CheckedQuery() { entrant }: CalendarQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | Failure> {
    return partOf(this.desk.read(visit), (competition) => {
      reply.type(CALENDAR);
      return calendarOf(competition, entrant);
    });
  }
}
