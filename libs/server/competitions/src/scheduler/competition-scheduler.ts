import { Injectable } from '@nestjs/common';
import { SILENCE_MS } from '@sandtable/competition/results';
import { isClosedSql, Referee } from '@sandtable/server-battles';
import {
  Database,
  isDatabaseDown,
  KeyedQueue,
  queryPrepared,
  Repeater,
  reportFault,
  Settings,
  type Background,
} from '@sandtable/server-platform';
import { CompetitionChanges } from '../core/competition-changes';
import { GameBattles, LACKING_BATTLES } from '../game-battles/game-battles';
import { ResultsService } from '../results/results.service';
import { LeagueWeeks, WEEKS_DUE } from '../rounds/league-weeks';
import { LISTS_DUE, noteListsRevealed } from './list-deadlines';

const POLL_MS = 1000;
const RETRY_AFTER_FAULT_MS = 60_000;

// Each selects competitions, for the time in $1.
const RESULTS_DUE = `
  SELECT competition_id AS id FROM game WHERE awaits_battle AND ${isClosedSql('game.battle_id')}
  UNION SELECT competition_id FROM team_match JOIN competition_round USING (competition_id)
    WHERE choices IS NOT NULL AND competition_round.number = round AND deadline <= $1
  UNION SELECT game.competition_id FROM game
    JOIN competition_round ON competition_round.competition_id = game.competition_id AND competition_round.number = round
  WHERE result IS NULL AND second_id IS NOT NULL AND dispute_note IS NULL AND published_at IS NOT NULL AND deadline <= $1
    AND (claimed_at IS NULL OR claimed_at + interval '${SILENCE_MS} milliseconds' <= $1)`;

const BATTLES_DUE = `SELECT competition.id FROM ${LACKING_BATTLES}`;

/**
 * Does what competitions are owed: results of battles, overdue games, league weeks, lists' deadlines, and battles to open.
 * It finds all that in the database, so any process takes over from another, or from itself after a crash.
 */
@Injectable()
export class CompetitionScheduler implements Background {
  private readonly queue = new KeyedQueue();
  private readonly restingUntil = new Map<string, number>();
  private repeater: Repeater | undefined;
  private isStopped = false;

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly referee: Referee,
    private readonly results: ResultsService,
    private readonly weeks: LeagueWeeks,
    private readonly battles: GameBattles,
    private readonly changes: CompetitionChanges,
  ) {}

  start(): void {
    this.referee.endings.on('closed', this.onBattleClosed);
    this.repeater = new Repeater(() => this.runDue(), POLL_MS);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.referee.endings.off('closed', this.onBattleClosed);
    await this.repeater?.stop();
    await this.queue.run('', async () => undefined);
  }

  /** The end of a battle in this process only hastens what the next poll would do. */
  private readonly onBattleClosed = (): void => {
    this.queue.run('', () => this.takeResults()).catch(reportFault);
  };

  private async runDue(): Promise<void> {
    await this.queue.run('', () => this.takeResults());
    await this.forEach(WEEKS_DUE, (id) => this.weeks.advance(id));
    await this.forEach(LISTS_DUE, async (id) => void (await this.changes.apply(id, null, noteListsRevealed)));
    await this.forEach(BATTLES_DUE, async (id) => {
      while (!this.isStopped && (await this.battles.openSome(id)));
    });
  }

  private takeResults(): Promise<void> {
    return this.forEach(RESULTS_DUE, (id) => this.results.catchUp(id));
  }

  /** A fault in one competition holds up no other. */
  private async forEach(due: string, task: (competitionId: string) => Promise<void>): Promise<void> {
    const rows = await queryPrepared<{ id: string }>(
      this.database.manager,
      `SELECT id FROM competition WHERE $1::timestamptz IS NOT NULL AND id IN (${due})
         AND (ruleset = ANY($2) OR ruleset IN (SELECT id::text FROM club_game WHERE club_id = competition.club_id))`,
      [new Date(), this.settings.rulesetIds],
    );
    for (const { id } of rows) {
      if (this.isStopped || Date.now() < (this.restingUntil.get(id) ?? 0)) continue;
      this.restingUntil.delete(id);
      await task(id).catch((error: unknown) => {
        reportFault(error);
        if (!isDatabaseDown(error)) this.restingUntil.set(id, Date.now() + RETRY_AFTER_FAULT_MS);
      });
    }
  }
}
