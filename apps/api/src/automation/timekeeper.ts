import { Injectable } from '@nestjs/common';
import type { RefereeOrder, TimeCall } from '@sandtable/battle';
import { BattleStore } from '../battles/battle-store';
import { notFound, refused, type Failure } from '../common/failures';
import { Referee } from '../log/referee';

/** Calls time for whoever has the right to. It checks no permission. */
@Injectable()
export class Timekeeper {
  constructor(
    private readonly store: BattleStore,
    private readonly referee: Referee,
  ) {}

  /** It stores an entry, so it must be called outside any transaction. */
  async callTime(battleId: string, when: TimeCall): Promise<{ closed: boolean } | Failure> {
    const record = await this.store.find(battleId);
    if (!record) return notFound('battle');
    const order: RefereeOrder = { type: 'CallTime', when };
    const recorded = await this.referee.record(record, { seat: null, order });
    if (recorded.status === 'refused') return refused(recorded.refusal);
    return { closed: recorded.status === 'accepted' && recorded.battle.phase === 'closed' };
  }
}
