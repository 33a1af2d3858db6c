import { conflict } from '../../common/failures';
import type { RoundRow } from '../competitions.entities';
import type { RoundView } from '../reading/round.shapes';
import { ifFinished, ifUnpublished, onRound, type Change } from '../store/change';
import type { Sheet } from '../store/sheet';
import type { Schedule, TimerRequest } from './rounds.shapes';

const MINUTE_MS = 60_000;
/** A timer holds no more than a week, either way. */
const LONGEST_MS = 7 * 24 * 60 * MINUTE_MS;

export function timerOf({ head }: Sheet, { timerEndsAt, timerLeftMs }: RoundRow): RoundView['timer'] {
  if (timerEndsAt) {
    return { running: true, endsAt: timerEndsAt.getTime(), remainingMs: timerEndsAt.getTime() - Date.now() };
  }
  const { roundMinutes } = head.arrangements;
  const remainingMs = timerLeftMs ?? (roundMinutes && roundMinutes * MINUTE_MS);
  return remainingMs === null ? null : { running: false, endsAt: null, remainingMs };
}

export function setTimer({ round: number, action, addMinutes = 0 }: TimerRequest): Change {
  return onRound(number, (sheet, round) => {
    if (action === 'reset') Object.assign(round, { timerEndsAt: null, timerLeftMs: null });
    const timer = timerOf(sheet, round);
    if (!timer && addMinutes <= 0) {
      return action === 'reset'
        ? undefined
        : conflict('no-round-length', 'Set the length of a round first, or add minutes.');
    }
    const left = Math.max(
      -LONGEST_MS,
      Math.min(LONGEST_MS, (timer?.remainingMs ?? 0) + addMinutes * MINUTE_MS),
    );
    const runs = action ? action === 'start' : timer?.running;
    round.timerEndsAt = runs ? new Date(Date.now() + left) : null;
    round.timerLeftMs = runs ? null : left;
    return ifUnpublished(round);
  });
}

function dateOf(time: number | null | undefined, present: Date | null): Date | null {
  if (time === undefined) return present;
  return time === null ? null : new Date(time);
}

/** A deadline in the past is refused: a slip of the finger would forfeit a whole round. */
export function schedule({ round: number, startsAt, deadline }: Schedule): Change {
  return onRound(number, (sheet, round) => {
    const [start, end] = [dateOf(startsAt, round.startsAt), dateOf(deadline, round.deadline)];
    if (end && end <= new Date() && end.getTime() !== round.deadline?.getTime()) {
      return conflict('deadline-passed', 'That deadline has already passed.');
    }
    if (start && end && end <= start)
      return conflict('deadline-too-early', 'The deadline must come after the start.');
    Object.assign(round, { startsAt: start, deadline: end });
    return ifFinished(sheet) ?? sheet.note('round-scheduled', `Changed the times of ${round.name}.`);
  });
}
