import type { OfType } from '../contract/shapes';
import { commitmentTo, seal } from '../log/chain';
import { storedEvent, type Entry } from '../log/entry';
import type { LoggedEvent } from './events';
import type { RefereeOrder } from './orders';

type Restore = OfType<RefereeOrder, 'Restore'>;

export function restored({ backedUpAt, formerSecret }: Restore, secret: string): LoggedEvent {
  return { type: 'Restored', backedUpAt, formerSecret, commitment: commitmentTo(secret) };
}

/**
 * The entry that gives a live battle a new secret. The old one may have been published, if the battle closed
 * after the backup. The position does not change, so this needs neither the game's rules nor a replay.
 */
export function restoringEntry(
  last: Pick<Entry, 'seq' | 'at' | 'hash' | 'waitingFor'>,
  order: Restore,
  secret: string,
  now: number,
): Entry {
  return seal(last.hash, secret, {
    seq: last.seq + 1,
    seat: null,
    at: Math.max(now, last.at),
    order,
    answers: [],
    draws: [],
    events: [storedEvent({}, restored(order, secret))],
    waitingFor: last.waitingFor,
  });
}
