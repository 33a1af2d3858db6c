import { plannedRounds } from '@sandtable/competition';
import { conflict, notFound } from '../../../platform/src/common/failures';
import type { RoundRow } from '../competitions.entities';
import type { RoundView } from '../reading/round.shapes';
import { ifFinished, ifUnpublished, onRound, type Change, type Done } from '../store/change';
import type { Sheet } from '../store/sheet';
import { comingDeadlines } from './deadlines';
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

const PASSED = conflict('deadline-passed', 'That deadline has already passed.');

function scheduleComingWeek(sheet: Sheet, { round, startsAt, deadline }: Schedule): Done {
  const { head, published } = sheet;
  if (head.settings.format !== 'league' || round > (plannedRounds(sheet.model) ?? 0))
    return notFound('round');
  if (startsAt)
    return conflict(
      'not-paired',
      'Until it is paired, a week starts when the one before it ends. Give only its deadline.',
    );
  if (deadline === undefined) return undefined;
  const { [round]: replaced, ...others } = head.arrangements.weekDeadlines ?? {};
  if (deadline !== null) {
    if (deadline <= Date.now()) return PASSED;
    const previous =
      comingDeadlines(sheet, round - published.length - 1).at(-1) ?? published.at(-1)?.deadline?.getTime();
    if (deadline <= (previous ?? 0))
      return conflict('deadline-too-early', `The deadline must come after that of round ${round - 1}.`);
    const [overtaken] =
      Object.entries(others).find(([week, due]) => Number(week) > round && due <= deadline) ?? [];
    if (overtaken)
      return conflict('deadline-too-late', `The deadline must come before that of round ${overtaken}.`);
  }
  head.arrangements = {
    ...head.arrangements,
    weekDeadlines: deadline === null ? others : { ...others, [round]: deadline },
  };
  return ifFinished(sheet) ?? sheet.note('round-scheduled', `Changed the deadline of Round ${round}.`);
}

/** A deadline in the past is refused: a slip of the finger would forfeit a whole round. */
export function schedule(times: Schedule): Change {
  return (sheet) => {
    const round = sheet.rounds[times.round - 1];
    if (!round) return scheduleComingWeek(sheet, times);
    const [start, end] = [dateOf(times.startsAt, round.startsAt), dateOf(times.deadline, round.deadline)];
    if (end && end <= new Date() && end.getTime() !== round.deadline?.getTime()) return PASSED;
    if (start && end && end <= start)
      return conflict('deadline-too-early', 'The deadline must come after the start.');
    Object.assign(round, { startsAt: start, deadline: end });
    return ifFinished(sheet) ?? sheet.note('round-scheduled', `Changed the times of ${round.name}.`);
  };
}
