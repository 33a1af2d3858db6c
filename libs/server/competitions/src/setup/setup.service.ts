import { Injectable } from '@nestjs/common';
import { nextSeason } from '@sandtable/competition';
import { MoreThanOrEqual, Not, type EntityManager } from 'typeorm';
import { audit } from '../../../identity/src/clubs/audit';
import { allOrNothing } from '../../../platform/src/common/all-or-nothing';
import type { Deleted } from '../../../platform/src/common/deleted';
import { conflict, failed, notFound, type Failure } from '../../../platform/src/common/failures';
import type { Expected } from '../../../platform/src/common/revisions';
import { Database } from '../../../platform/src/database/database';
import type { Caller } from '../../../identity/src/guests/caller';
import { LiveAccess } from '../../../identity/src/permissions/live-access';
import { CompetitionRow, CompetitionScenarioRow } from '../competitions.entities';
import { Desk, type Answer } from '../desk';
import { enterPlayers } from '../entry/entering';
import type { NewEntrant } from '../entry/entry.shapes';
import { ClubRatings } from '../records/club-ratings';
import { PARTS, unlessEdited } from '../revisions';
import type { Change } from '../store/change';
import { Changes } from '../store/changes';
import { loadSheet, lockCompetition } from '../store/loading';
import type { Sheet } from '../store/sheet';
import type { Visit } from '../visit';
import { PlanChecks, type ScenarioCopy } from './plan-checks';
import { newSheet, planOf, replan } from './plans';
import type { Plan } from './setup.shapes';

/** Copies that the plan no longer names stay, for the rounds that were published with them. */
async function keepCopies(
  manager: EntityManager,
  competitionId: string,
  copies: ScenarioCopy[],
): Promise<void> {
  for (const copy of copies) {
    await manager.upsert(CompetitionScenarioRow, { ...copy, competitionId }, ['competitionId', 'savedId']);
  }
}

function carriedOver(sheet: Sheet): NewEntrant[] {
  return nextSeason(sheet.model)
    .filter(({ active }) => active)
    .map(({ id, club, side, division }) => ({ player: sheet.entrant(id).playerId, club, side, division }));
}

@Injectable()
export class CompetitionSetup {
  constructor(
    private readonly database: Database,
    private readonly checks: PlanChecks,
    private readonly desk: Desk,
    private readonly changes: Changes,
    private readonly live: LiveAccess,
    private readonly ratings: ClubRatings,
  ) {}

  async create(caller: Caller, clubId: string, plan: Plan): Answer {
    const checked = await this.checks.check(caller, plan);
    if (failed(checked)) return checked;
    return this.make(caller, (manager) =>
      this.insert(manager, newSheet(clubId, checked.plan), caller, checked.copies),
    );
  }

  async update(visit: Visit, plan: Plan, expected: Expected): Answer {
    const checked = await this.checks.check(visit.caller, plan, visit.id);
    if (failed(checked)) return checked;
    let isMoved = false;
    const change: Change = async (sheet, manager) => {
      isMoved = sheet.head.visibility !== plan.visibility;
      await keepCopies(manager, visit.id, checked.copies);
      await manager.query(
        'UPDATE battle SET visibility = $2 WHERE visibility <> $2 AND id IN (SELECT battle_id FROM game WHERE competition_id = $1)',
        [visit.id, plan.visibility],
      );
      return replan(sheet, checked.plan);
    };
    const answer = await this.desk.change(visit, unlessEdited(PARTS.plan, expected, change));
    if (isMoved) await this.live.recheck();
    return answer;
  }

  delete({ id, caller }: Visit): Promise<Deleted | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      await lockCompetition(manager, id);
      const sheet = await loadSheet(manager, id);
      if (!sheet) return notFound('competition');
      if (sheet.published.length > 0) {
        return conflict(
          'under-way',
          'A competition with a published round cannot be deleted. Finish it instead.',
        );
      }
      await manager.delete(CompetitionRow, { id });
      const { clubId, name } = sheet.head;
      await audit(manager, {
        clubId,
        actor: caller,
        action: 'competition-deleted',
        summary: `Deleted "${name}".`,
      });
      return { id };
    });
  }

  /** Asked again by the same name, it answers with the season that it has made. */
  async startNextSeason({ id, caller }: Visit, name: string): Answer {
    const rated = await this.ratings.forEntryTo(id);
    return this.make(caller, async (manager) => {
      await lockCompetition(manager, id);
      const sheet = await loadSheet(manager, id);
      if (!sheet) return notFound('competition');
      const { head } = sheet;
      const { clubId, createdAt } = head;
      if (head.settings.format !== 'league' || head.status !== 'finished') {
        return conflict('not-a-finished-league', 'Only a finished league has a next season.');
      }
      const made = await manager.findOneBy(CompetitionRow, {
        clubId,
        name,
        id: Not(id),
        createdAt: MoreThanOrEqual(createdAt),
      });
      if (made) return made;
      const settings = { ...head.settings, unplayedRounds: null };
      const season = newSheet(clubId, { ...planOf(head), name, settings, startsAt: null });
      const copies = await manager.findBy(CompetitionScenarioRow, { competitionId: id });
      const failure = await enterPlayers(manager, season, carriedOver(sheet), rated);
      return failure ?? this.insert(manager, season, caller, copies);
    });
  }

  private async make(
    caller: Caller | null,
    work: (manager: EntityManager) => Promise<CompetitionRow | Failure>,
  ): Answer {
    const made = await allOrNothing(this.database.manager, work);
    return failed(made) ? made : this.desk.read({ id: made.id, caller });
  }

  private async insert(
    manager: EntityManager,
    sheet: Sheet,
    caller: Caller | null,
    copies: ScenarioCopy[],
  ): Promise<CompetitionRow> {
    await this.changes.store(manager, sheet, caller);
    await keepCopies(manager, sheet.head.id, copies);
    return sheet.head;
  }
}
