import { Injectable } from '@nestjs/common';
import { canonical, type Entry, type Seat, type Typed } from '@sandtable/battle';
import type { Caller } from '@sandtable/server-identity';
import {
  answerNeeded,
  conflict,
  digest,
  failed,
  forbidden,
  malformedField,
  refused,
  subjectOf,
  type Failure,
} from '@sandtable/server-platform';
import { actingSeat, seatsOf } from '../access/access';
import { battleRule } from '../access/battle-permissions';
import { Referee, type Recorded } from '../referee/referee';
import { States } from '../referee/states';
import { BattleQuotas } from '../store/battle-quotas';
import type { BattleRecord } from '../store/battle-store';
import { EntryStore } from '../store/entry-store';
import { insertReasons } from '../store/reasons';
import { BattleViews, withState } from './battle-views';
import type { GiveOrder, OrderAccepted } from './play.shapes';
import { readOrder } from './read-order';

/** A battle that has no room to go on can still be ended. */
const ENDINGS = ['Concede', 'EndBattle'];
const KEY_REUSED = conflict('key-reused', 'That idempotency key was used for another order.');

function failureOf(recorded: Exclude<Recorded, { status: 'accepted' }>): Failure {
  if (recorded.status === 'refused') return refused(recorded.refusal);
  if (recorded.status === 'question') return answerNeeded(recorded.question);
  if (recorded.status === 'repeated') return KEY_REUSED;
  return conflict('stale-order', `The log is now at entry ${recorded.seq}.`, recorded.seq);
}

function isRetry(stored: Entry, seats: Seat[], order: Typed): boolean {
  return seats.some((seat) => seat === stored.seat) && canonical(stored.order) === canonical(order);
}

export const orderGiver = battleRule(({ caller }, record) =>
  record.imported ? forbidden('read-only', 'An imported battle is read-only.') : actingSeat(caller, record),
);

@Injectable()
export class Orders {
  constructor(
    private readonly referee: Referee,
    private readonly entries: EntryStore,
    private readonly states: States,
    private readonly views: BattleViews,
    private readonly quotas: BattleQuotas,
  ) {}

  async give(caller: Caller, record: BattleRecord, input: GiveOrder): Promise<OrderAccepted | Failure> {
    const battleId = record.id;
    const seat = actingSeat(caller, record, input.seat);
    if (failed(seat)) return seat;
    const order = readOrder(record.ruleset, input.order);
    const { answers, expectedSeq, reason: text } = input;
    if ((seat === 'umpire') !== (text !== undefined)) {
      throw malformedField(
        'reason',
        text ? 'Only the umpire gives a reason' : 'The umpire must give a reason',
      );
    }

    const overQuota = this.quotas.countOrder(record);
    if (overQuota && !ENDINGS.includes(order.type)) throw overQuota;

    const requestHash = digest(`${subjectOf(caller)} ${input.idempotencyKey}`);
    const recorded = await this.referee.record(record, {
      seat,
      order,
      answers,
      expectedSeq,
      requestHash,
      alongside: text ? (manager, seq) => insertReasons(manager, battleId, [{ seq, text }]) : undefined,
    });
    if (recorded.status === 'accepted') return this.receipt(record, recorded.entries);

    // A retry may look stale, illegal or repeated. Looking only now keeps a new order to one statement.
    const stored = await this.entries.storedBy(battleId, requestHash);
    if (!stored[0]) return failureOf(recorded);
    const seats = input.seat ? [seat] : seatsOf(caller, record);
    return isRetry(stored[0], seats, order) ? this.receipt(record, stored) : KEY_REUSED;
  }

  /** Made from the log alone, so that a retry gets the same answer however much later it comes. */
  private async receipt(record: BattleRecord, entries: Entry[]): Promise<OrderAccepted> {
    const own = entries[0] as Entry & { seat: Seat };
    const entry = await this.views.tellWhenAsked(record, own, own.seat);
    const after = await this.states.at(record, own.seq + entries.length - 1);
    return withState({ entry }, await this.views.stateWhenAsked(record, after, own.seat));
  }
}
