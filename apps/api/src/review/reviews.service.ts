import { Injectable } from '@nestjs/common';
import type { Review } from '@sandtable/review';
import type { Access } from '../battles/access';
import { Cache } from '../common/cache';
import type { Failure } from '../common/failures';
import { shareOf } from '../guests/share';
import { EntryStore } from '../log/entry-store';
import { logTextOf } from '../workshop/parcels';
import { Workshop } from '../workshop/workshop';
import { stillUnderWay } from './still-under-way';

/** A closed log never changes, so what is worked out from it cannot go stale, whatever other processes do. */
@Injectable()
export class Reviews {
  private readonly reviewed = new Cache<Review>('reviews');

  constructor(
    private readonly entries: EntryStore,
    private readonly workshop: Workshop,
  ) {}

  /** The caller has checked that the battle may be read. */
  async reviewOf({ record, caller }: Access): Promise<Review | Failure> {
    if (record.progress.phase !== 'closed') return stillUnderWay(record, 'Its review');
    return this.reviewed.fetch(record.id, () =>
      this.workshop.runWith('reviewLog', shareOf(caller), () => logTextOf(this.entries, record)),
    );
  }
}
