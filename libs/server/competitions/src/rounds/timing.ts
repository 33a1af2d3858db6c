import { DAY_MS, MINUTE_MS } from '@sandtable/battle';
import { plannedRounds } from '@sandtable/competition';
import { obstacleToTimes, obstacleToWeekDeadline } from '@sandtable/competition/results';
import { conflict, notFound } from '@sandtable/server-platform';
import { conflictOf, ifFinished, ifUnpublished, onRound, type Change, type Done } from '../model/change';
import type { LoadedCompetition } from '../model/loaded-competition';
import { timerOf } from '../model/timer';
import type { Schedule, TimerRequest } from './rounds.shapes';

/** A timer holds no more than a week, either way. */
const LONGEST_MS = 7 * DAY_MS;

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

function scheduleComingWeek(competition: LoadedCompetition, { round, startsAt, deadline }: Schedule): Done {
  const { record, timetable } = competition;
  if (!competition.format.hasWeeks || round > (plannedRounds(competition.paired) ?? 0))
    return notFound('round');
  if (startsAt)
    return conflict(
      'not-paired',
      'Until it is paired, a week starts when the one before it ends. Give only its deadline.',
    );
  if (deadline === undefined) return undefined;
  const obstacle = deadline !== null && obstacleToWeekDeadline(timetable, round, deadline);
  if (obstacle) return conflictOf(obstacle);
  const { [round]: replaced, ...others } = timetable.weekDeadlines;
  record.arrangements = {
    ...record.arrangements,
    weekDeadlines: deadline === null ? others : { ...others, [round]: deadline },
  };
  return (
    ifFinished(competition) ?? competition.note('round-scheduled', `Changed the deadline of Round ${round}.`)
  );
}

export function schedule(times: Schedule): Change {
  return (competition) => {
    const round = competition.rounds[times.round - 1];
    if (!round) return scheduleComingWeek(competition, times);
    const wanted = {
      startsAt: dateOf(times.startsAt, round.startsAt),
      deadline: dateOf(times.deadline, round.deadline),
    };
    const obstacle = obstacleToTimes(wanted, round, Date.now());
    if (obstacle) return conflictOf(obstacle);
    Object.assign(round, wanted);
    return (
      ifFinished(competition) ?? competition.note('round-scheduled', `Changed the times of ${round.name}.`)
    );
  };
}
