import { Injectable } from '@nestjs/common';
import type { Review } from '@sandtable/review';
import { Cache, Database, shareOf, Workers, type Failure } from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { calibrationOfBattle } from './battle-calibration';
import { EntryStore } from '../store/entry-store';
import { logTextOf } from '../store/log-text';
import { stillUnderWay } from './still-under-way';
import { reviewLogJob } from './review-job';

/** A closed log never changes, so what is worked out from it cannot go stale, whatever other processes do. */
@Injectable()
export class Reviews {
  private readonly reviewed = new Cache<Review>('reviews');

  constructor(
    private readonly entries: EntryStore,
    private readonly workers: Workers,
    private readonly database: Database,
  ) {}

  /** The caller has checked that the battle may be read. */
  async reviewOf({ record, caller }: Access): Promise<Review | Failure> {
    if (record.progress.phase !== 'closed') return stillUnderWay(record, 'Its review');
    const calibration = await calibrationOfBattle(this.database.manager, record.id);
    return this.reviewed.fetch(`${record.id}/${calibration ?? ''}`, () =>
      this.workers.runWith(reviewLogJob, shareOf(caller), async () => ({
        log: await logTextOf(this.entries, record),
        calibration,
      })),
    );
  }
}
