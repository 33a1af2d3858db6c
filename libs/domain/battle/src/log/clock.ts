import type { Game } from '../contract/ruleset';
import { bySide, type BySide, type Seat, type Side } from '../contract/seats';
import type { Battle } from './battle';
import { eventIn, playerOf, type Entry } from './entry';
import { moverOf, takesDecision } from './tallies';

/** How long a side has to object to a result that its opponent has confirmed. A house value. */
export const TIME_TO_CONFIRM = 48 * 3_600_000;

/**
 * A clocked battle's first entry names this version, unless it is 1. A time-out is verified against the clocks, so a
 * battle keeps its version. Under 1, a take-back gives no time back and an interrupt earns the increment.
 */
export const CLOCK_RULES = 2;

const ABOUT_HOLDERS = new Set(['PassSeat', 'OfferSeat', 'KeepSeat']);

type Clocks = Pick<Battle, 'timeLeft' | 'incrementsPaid'>;

function incrementOf({ setup }: Battle): number {
  return (setup.clock?.increment ?? 0) * 1000;
}

function runningClocks(battle: Battle): Side[] {
  return battle.phase === 'playing' ? battle.waitingFor : [];
}

export function timeLeftAt(battle: Battle, now: number): BySide<number> | null {
  const { timeLeft } = battle;
  if (!timeLeft) return null;
  const elapsed = Math.max(0, now - battle.at);
  return bySide((side) => Math.max(0, timeLeft[side] - (runningClocks(battle).includes(side) ? elapsed : 0)));
}

/** The side that a take-back was for keeps what it spent, and returns its increments if it still has the time. */
function afterTakeBack(before: Battle, then: Battle, now: BySide<number>, taker: Seat): Clocks {
  const isRestored = (side: Side): boolean => side !== taker;
  const owed = (side: Side): number =>
    (before.incrementsPaid[side] - then.position.handOvers[side]) * incrementOf(before);
  const repays = (side: Side): boolean => now[side] > owed(side);
  return {
    timeLeft: bySide((side) => {
      if (isRestored(side)) return then.timeLeft?.[side] ?? now[side];
      return repays(side) ? now[side] - owed(side) : now[side];
    }),
    incrementsPaid: bySide((side) => {
      if (isRestored(side)) return then.incrementsPaid[side];
      return repays(side) ? then.position.handOvers[side] : before.incrementsPaid[side];
    }),
  };
}

/** The time that a restore charges to nobody. */
export function timeLostTo({ backedUpAt }: { backedUpAt: number }, lastAt: number, at: number): number {
  return Math.max(0, at - Math.max(backedUpAt, lastAt));
}

/** Passing a seat to and fro must not put off the day when an unconfirmed result stands. */
export function quietSinceAfter(before: Battle, entry: Entry): number {
  const restored = eventIn(entry, 'Restored');
  if (restored) return before.quietSince + timeLostTo(restored, before.at, entry.at);
  return ABOUT_HOLDERS.has(entry.order.type) ? before.quietSince : entry.at;
}

function interrupterAfter(before: Battle, entry: Entry, side: Side): Side | null {
  const { interrupter } = before.position;
  if (takesDecision(before, entry)) return side;
  return moverOf(before, entry) && interrupter !== side ? null : interrupter;
}

/** Charges the time that an entry took, and pays the increment if it passed the decision on. */
export function withClocks<G extends Game>(
  after: Battle<G>,
  before: Battle<G>,
  entry: Entry,
  earlier: (seq: number) => Battle,
): Battle<G> {
  if (!before.timeLeft) return after;
  const chargedUntil = Math.min(entry.at, eventIn(entry, 'Restored')?.backedUpAt ?? Infinity);
  const timeLeft = timeLeftAt(before, chargedUntil) ?? before.timeLeft;
  const isFirstRules = before.clockRules === 1;
  const takenBack = eventIn(entry, 'TakenBack');
  if (takenBack && !isFirstRules)
    return { ...after, ...afterTakeBack(before, earlier(takenBack.toSeq), timeLeft, takenBack.seat) };
  const side = playerOf(entry);
  if (!side) return { ...after, timeLeft };

  const interrupter = isFirstRules ? null : interrupterAfter(before, entry, side);
  const handedOver =
    runningClocks(before).includes(side) && !entry.waitingFor.includes(side) && interrupter !== side;
  const handOvers = before.position.handOvers[side] + (handedOver ? 1 : 0);
  const paid = Math.max(handOvers, before.incrementsPaid[side]);
  const increment = (paid - before.incrementsPaid[side]) * incrementOf(before);
  return {
    ...after,
    position: {
      ...after.position,
      interrupter,
      handOvers: { ...before.position.handOvers, [side]: handOvers },
    },
    incrementsPaid: { ...before.incrementsPaid, [side]: paid },
    timeLeft: { ...timeLeft, [side]: timeLeft[side] + increment },
  };
}

/** When the first running clock reaches zero or a confirmation lapses, and whose; several if they run out together. */
export function deadlineOf(battle: Battle): { at: number; sides: Side[] } | null {
  const { timeLeft, unconfirmed } = battle;
  if (unconfirmed.length === 1) return { at: battle.quietSince + TIME_TO_CONFIRM, sides: unconfirmed };
  const running = runningClocks(battle);
  if (!timeLeft || running.length === 0) return null;
  const least = Math.min(...running.map((side) => timeLeft[side]));
  return { at: battle.at + least, sides: running.filter((side) => timeLeft[side] === least) };
}
