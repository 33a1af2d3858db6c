import { Injectable } from '@nestjs/common';
import { Referee } from '@sandtable/server-battles';
import { Database, KeyedQueue, Repeater, reportFault, type Background } from '@sandtable/server-platform';
import { FriendlyResults } from '../friendlies/friendly-results';
import { CHALLENGE_LIMITS } from './limits';
import { RematchOffers } from './rematch-offers';
import { RematchVersions } from './rematch-versions';

const POLL_MS = 2000;
const TIDY_MS = 3_600_000;

/** Takes friendlies' results, and ends offers that have run out. It finds its work in the database, so any process can. */
@Injectable()
export class ChallengeScheduler implements Background {
  private readonly queue = new KeyedQueue();
  private repeaters: Repeater[] = [];

  constructor(
    private readonly database: Database,
    private readonly referee: Referee,
    private readonly results: FriendlyResults,
    private readonly rematches: RematchOffers,
    private readonly versions: RematchVersions,
  ) {}

  start(): void {
    this.versions.start();
    this.referee.endings.on('closed', this.onBattleClosed);
    this.repeaters = [
      new Repeater(() => this.takeResults(), POLL_MS),
      new Repeater(() => this.rematches.catchUp(), POLL_MS),
      new Repeater(() => this.tidy(), TIDY_MS),
    ];
  }

  async stop(): Promise<void> {
    this.referee.endings.off('closed', this.onBattleClosed);
    await Promise.all([...this.repeaters, this.versions].map((each) => each.stop()));
    await this.queue.run('', async () => undefined);
  }

  /** The end of a battle in this process only hastens what the next poll would do. */
  private readonly onBattleClosed = (): void => void this.takeResults().catch(reportFault);

  private takeResults(): Promise<void> {
    return this.queue.run('', () => this.results.takeDue());
  }

  /** An accepted rematch is kept, so that its battle never gets a second one. */
  private async tidy(): Promise<void> {
    const { manager } = this.database;
    await manager.query(
      `UPDATE challenge SET status = 'expired', setup = NULL, changed_at = expires_at
       WHERE status = 'open' AND rematch_of IS NULL AND expires_at <= now()`,
    );
    await manager.query(
      `DELETE FROM challenge WHERE status <> 'open' AND (rematch_of IS NULL OR status <> 'accepted')
         AND changed_at < now() - make_interval(days => $1)`,
      [CHALLENGE_LIMITS.keptDays],
    );
  }
}
