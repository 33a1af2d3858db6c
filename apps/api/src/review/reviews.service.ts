import { Injectable } from '@nestjs/common';
import type { Review } from '@sandtable/review';
import type { BattleRecord } from '../battles/battle-store';
import type { Failure } from '../common/failures';
import { KeyedQueue } from '../common/keyed-queue';
import { EntryStore } from '../log/entry-store';
import { logTextOf } from '../workshop/parcels';
import { Workshop } from '../workshop/workshop';
import { cacheOfLogs, stillUnderWay, weightOf } from './review-limits';

/** A closed log never changes, so what is worked out from it cannot go stale, whatever other processes do. */
@Injectable()
export class Reviews {
  private readonly reviewed = cacheOfLogs<Review>();
  /** Those who ask for one battle together wait for one job. */
  private readonly asking = new KeyedQueue();

  constructor(
    private readonly entries: EntryStore,
    private readonly workshop: Workshop,
  ) {}

  /** The caller has checked that the battle may be read. */
  async reviewOf(record: BattleRecord): Promise<Review | Failure> {
    if (record.progress.phase !== 'closed') return stillUnderWay(record, 'Its review');
    return this.asking.run(record.id, async () => this.reviewed.get(record.id) ?? this.workOut(record));
  }

  private async workOut(record: BattleRecord): Promise<Review> {
    const review = await this.workshop.runWith('reviewLog', () => logTextOf(this.entries, record));
    this.reviewed.set(record.id, review, { size: weightOf(record.seq) });
    return review;
  }
}
