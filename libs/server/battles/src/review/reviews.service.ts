import { Injectable } from '@nestjs/common';
import type { Review } from '@sandtable/review';
import type { Access } from '../access/access';
import { Cache } from '../../../platform/src/cache/cache';
import type { Failure } from '../../../platform/src/errors/failures';
import { shareOf } from '../../../platform/src/fairness/requester';
import { EntryStore } from '../store/entry-store';
import { logTextOf } from '../store/log-text';
import { Workers } from '../../../platform/src/workers/workers';
import { stillUnderWay } from './still-under-way';
import { reviewLogJob } from './review-job';

/** A closed log never changes, so what is worked out from it cannot go stale, whatever other processes do. */
@Injectable()
export class Reviews {
  private readonly reviewed = new Cache<Review>('reviews');

  constructor(
    private readonly entries: EntryStore,
    private readonly workers: Workers,
  ) {}

  /** The caller has checked that the battle may be read. */
  async reviewOf({ record, caller }: Access): Promise<Review | Failure> {
    if (record.progress.phase !== 'closed') return stillUnderWay(record, 'Its review');
    return this.reviewed.fetch(record.id, () =>
      this.workers.runWith(reviewLogJob, shareOf(caller), () => logTextOf(this.entries, record)),
    );
  }
}
