import { Injectable } from '@nestjs/common';
import { failed, notFound, type Failure } from '../../platform/src/common/failures';
import { ageParameters, newestFirstPage, type Connection } from '../../platform/src/common/paging';
import { isUuid } from '../../platform/src/common/secrets';
import { Database } from '../../platform/src/database/database';
import type { Caller } from '../../identity/src/guests/caller';
import { admit, calendarSaltFor } from './keys/admitting';
import { IS_VISIBLE, visibleTo } from './permissions';
import { competitionViewOf } from './reading/competition-view';
import type { CompetitionSummary, CompetitionView, Listing } from './reading/competition.shapes';
import { Forecasts } from './reading/forecasts';
import { Presenter } from './reading/presenter';
import type { Change } from './store/change';
import { Changes } from './store/changes';
import { loadHeads, loadSheet } from './store/loading';
import type { Visit } from './visit';

export type Answer = Promise<CompetitionView | Failure>;

export async function partOf<Part>(
  answer: Answer,
  pick: (competition: CompetitionView) => Part,
): Promise<Part | Failure> {
  const competition = await answer;
  return failed(competition) ? competition : pick(competition);
}

/** Where requests meet a competition: each is answered with the competition as its visitor may read it. */
@Injectable()
export class Desk {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly presenter: Presenter,
    private readonly forecasts: Forecasts,
  ) {}

  async read(visit: Visit): Answer {
    const { manager } = this.database;
    const sheet = await loadSheet(manager, visit.id);
    if (!sheet) return notFound('competition');
    const scene = this.presenter.of(sheet, visit, await admit(manager, visit));
    const calendarSalt = await calendarSaltFor(manager, scene.viewer.right ?? {});
    return competitionViewOf(scene, await this.forecasts.of(sheet), calendarSalt);
  }

  async change(visit: Visit, change: Change): Answer {
    const changed = await this.changes.apply(visit.id, visit.caller, change, visit.key);
    return failed(changed) ? changed : this.read(visit);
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
          : loadHeads(this.database.manager, condition, [
              ...visibleTo(caller),
              club,
              ...ageParameters(after, limit),
            ]),
      (head) => this.presenter.summaryOf(head),
    );
  }
}
