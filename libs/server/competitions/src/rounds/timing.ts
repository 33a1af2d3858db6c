import { plannedRounds } from '@sandtable/competition';
import { conflict, notFound } from '../../../platform/src/common/failures';
import { ifFinished, ifUnpublished, onRound, type Change, type Done } from '../model/change';
import { comingDeadlines } from '../model/deadlines';
import type { LoadedCompetition } from '../model/loaded-competition';
import { MINUTE_MS, timerOf } from '../model/timer';
import type { Schedule, TimerRequest } from './rounds.shapes';

/** A timer holds no more than a week, either way. */
const LONGEST_MS = 7 * 24 * 60 * MINUTE_MS;

export function setTimer({ round: number, action, addMinutes = 0 }: TimerRequest): Change {
  return onRound(number, (competition, round) => {
    if (action === 'reset') Object.assign(round, { timerEndsAt: null, timerLeftMs: null });
    const timer = timerOf(competition, round);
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

function scheduleComingWeek(competition: LoadedCompetition, { round, startsAt, deadline }: Schedule): Done {
  const { record, published } = competition;
  if (!competition.format.hasWeeks || round > (plannedRounds(competition.model) ?? 0))
    return notFound('round');
  if (startsAt)
    return conflict(
      'not-paired',
      'Until it is paired, a week starts when the one before it ends. Give only its deadline.',
    );
  if (deadline === undefined) return undefined;
  const { [round]: replaced, ...others } = record.arrangements.weekDeadlines ?? {};
  if (deadline !== null) {
    if (deadline <= Date.now()) return PASSED;
    const previous =
      comingDeadlines(competition, round - published.length - 1).at(-1) ??
      published.at(-1)?.deadline?.getTime();
    if (deadline <= (previous ?? 0))
      return conflict('deadline-too-early', `The deadline must come after that of round ${round - 1}.`);
    const [overtaken] =
      Object.entries(others).find(([week, due]) => Number(week) > round && due <= deadline) ?? [];
    if (overtaken)
      return conflict('deadline-too-late', `The deadline must come before that of round ${overtaken}.`);
  }
  record.arrangements = {
    ...record.arrangements,
    weekDeadlines: deadline === null ? others : { ...others, [round]: deadline },
  };
  return (
    ifFinished(competition) ?? competition.note('round-scheduled', `Changed the deadline of Round ${round}.`)
  );
}

/** A deadline in the past is refused: a slip of the finger would forfeit a whole round. */
export function schedule(times: Schedule): Change {
  return (competition) => {
    const round = competition.rounds[times.round - 1];
    if (!round) return scheduleComingWeek(competition, times);
    const [start, end] = [dateOf(times.startsAt, round.startsAt), dateOf(times.deadline, round.deadline)];
    if (end && end <= new Date() && end.getTime() !== round.deadline?.getTime()) return PASSED;
    if (start && end && end <= start)
      return conflict('deadline-too-early', 'The deadline must come after the start.');
    Object.assign(round, { startsAt: start, deadline: end });
    return (
      ifFinished(competition) ?? competition.note('round-scheduled', `Changed the times of ${round.name}.`)
    );
  };
}
