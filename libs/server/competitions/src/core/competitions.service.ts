import { Injectable } from '@nestjs/common';
import type { Caller } from '@sandtable/server-identity';
import {
  ageParameters,
  Database,
  failed,
  isUuid,
  newestFirstPage,
  notFound,
  type Connection,
  type Failure,
} from '@sandtable/server-platform';
import { admit, calendarSaltFor } from '../access/admitting';
import type { CompetitionRequest } from '../access/competition-request';
import { IS_VISIBLE, visibleTo } from '../access/permissions';
import type { Change } from '../model/change';
import { unlessEdited, type Part } from '../model/revisions';
import { CompetitionCache } from '../store/competition-cache';
import { loadCompetitionRecords } from '../store/loading';
import { competitionViewOf, type WithStandings } from '../views/competition-view';
import { CompetitionViews } from '../views/competition-views';
import type { Coming, CompetitionSummary, CompetitionView, Listing } from '../views/competition.shapes';
import { StandingsCache } from '../views/standings-cache';
import { CompetitionChanges } from './competition-changes';

/** One that began less than a day ago still counts, so that it is listed on the day itself. */
const COMING = `visibility = 'public' AND status IN ('open', 'running')
  AND coalesce(starts_at > now() - interval '1 day', status = 'open')
  ORDER BY starts_at NULLS LAST, competition.created_at DESC LIMIT 20`;

export type Answer = Promise<CompetitionView | Failure>;

export async function partOf<Picked>(
  answer: Answer,
  pick: (view: CompetitionView) => Picked,
): Promise<Picked | Failure> {
  const view = await answer;
  return failed(view) ? view : pick(view);
}

/** Reads, changes and lists competitions. Each answer is the competition as the caller may see it. */
@Injectable()
export class CompetitionsService {
  constructor(
    private readonly database: Database,
    private readonly cache: CompetitionCache,
    private readonly changes: CompetitionChanges,
    private readonly views: CompetitionViews,
    private readonly standings: StandingsCache,
  ) {}

  async read(request: CompetitionRequest): Answer {
    const { manager } = this.database;
    const shared = await this.cache.current(request.id);
    if (!shared) return notFound('competition');
    const context = this.views.of(shared.competition, request, await admit(manager, request));
    const calendarSalt = await calendarSaltFor(manager, context.viewer.right ?? {});
    const computed = request.defers ? undefined : await this.standings.of(shared);
    // GraphQL takes a promise for a field as it takes the value.
    const withStandings: WithStandings = (use) =>
      computed ? use(computed) : (this.standings.of(shared).then(use) as never);
    return competitionViewOf({ ...context, ...shared }, withStandings, calendarSalt);
  }

  async change(request: CompetitionRequest, change: Change): Answer {
    const changed = await this.changes.apply(request.id, request.caller, change, request.key);
    return failed(changed) ? changed : this.read(request);
  }

  /** A change that is refused if this part has been edited since the request's revision. */
  edit(request: CompetitionRequest, part: Part, change: Change): Answer {
    return this.change(request, unlessEdited(part, request.expected, change));
  }

  async coming(): Promise<Coming> {
    const records = await loadCompetitionRecords(this.database.manager, COMING, []);
    return { competitions: records.map((record) => this.views.summaryOf(record)) };
  }

  list(caller: Caller, { club, ...page }: Listing): Promise<Connection<CompetitionSummary>> {
    const condition = `${IS_VISIBLE} AND ($4::uuid IS NULL OR club_id = $4)
      AND ($5::timestamptz IS NULL OR (competition.created_at, competition.id) < ($5, $6::uuid))
      ORDER BY competition.created_at DESC, competition.id DESC LIMIT $7`;
    return newestFirstPage(
      page,
      async (after, limit) =>
        club !== undefined && !isUuid(club)
          ? []
          : loadCompetitionRecords(this.database.manager, condition, [
              ...visibleTo(caller),
              club,
              ...ageParameters(after, limit),
            ]),
      (record) => this.views.summaryOf(record),
    );
  }
}
