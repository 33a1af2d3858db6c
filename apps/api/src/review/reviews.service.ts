import { Injectable } from '@nestjs/common';
import type { Ruleset } from '@sandtable/battle';
import { Replay, reviewSteps, type Review } from '@sandtable/review';
import type { BattleRecord } from '../battles/battle-store';
import { failed, type Failure } from '../common/failures';
import { givingWay } from '../common/giving-way';
import { KeyedQueue } from '../common/keyed-queue';
import { EntryStore } from '../log/entry-store';
import { cacheOfLogs, stillUnderWay, weightOf } from './review-limits';

export interface ReviewedBattle {
  ruleset: Ruleset;
  replay: Replay;
  review: Review;
}

/** A closed log never changes, so what is worked out from it cannot go stale, whatever other processes do. */
@Injectable()
export class Reviews {
  private readonly reviewed = cacheOfLogs<ReviewedBattle>();
  /** One fold at a time bounds the memory and the share of the processor that reviews can take. */
  private readonly folds = new KeyedQueue();

  constructor(private readonly entries: EntryStore) {}

  /** The caller has checked that the battle may be read. */
  async of(record: BattleRecord): Promise<ReviewedBattle | Failure> {
    if (record.progress.phase !== 'closed') return stillUnderWay(record, 'Its review');
    const cached = (): ReviewedBattle | undefined => this.reviewed.get(record.id);
    return cached() ?? this.folds.run('', async () => cached() ?? this.fold(record));
  }

  async reviewOf(record: BattleRecord): Promise<Review | Failure> {
    const reviewed = await this.of(record);
    return failed(reviewed) ? reviewed : reviewed.review;
  }

  private async fold({ id, ruleset, seq }: BattleRecord): Promise<ReviewedBattle> {
    const entries = await this.entries.upTo(id, seq);
    const replay = await givingWay(Replay.steps(ruleset, entries));
    const reviewed = { ruleset, replay, review: await givingWay(reviewSteps(ruleset, entries)) };
    this.reviewed.set(id, reviewed, { size: weightOf(seq) });
    return reviewed;
  }
}
