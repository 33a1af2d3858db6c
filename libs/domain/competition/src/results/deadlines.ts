// When league weeks and ladder challenges are due.
import { DAY_MS } from '@sandtable/battle';
import dayjs from 'dayjs';
import timezone from 'dayjs/plugin/timezone.js';
import utc from 'dayjs/plugin/utc.js';
import { refused, type Refused } from '../model/verdict';

dayjs.extend(utc);
dayjs.extend(timezone);

/** The same hour on the zone's clocks, so many days on. */
export function daysLater(time: number, days: number, zone: string): number {
  // Counted in UTC, or a change of the server's own clocks would move the hour.
  const onTheClocks = dayjs.utc(time).add(dayjs(time).tz(zone).utcOffset(), 'minute');
  return dayjs.tz(onTheClocks.add(days, 'day').format('YYYY-MM-DDTHH:mm:ss.SSS'), zone).valueOf();
}

export interface RoundTimes {
  startsAt: Date | null;
  deadline: Date | null;
}

/** All that deadlines are worked out from. */
export interface Timetable {
  daysPerRound: number;
  timeZone: string;
  /** Whether each round begins when the one before it ends. */
  hasWeeks: boolean;
  startsAt: Date | null;
  published: RoundTimes[];
  draft: RoundTimes | undefined;
  /** The deadlines that weeks were given before they were paired, by round. */
  weekDeadlines: Record<string, number>;
  now: number;
}

const PASSED = refused('deadlinePassed', 'That deadline has already passed.');

/** A round that opens later than `from` still gets its days, and still ends at that hour. */
export function usualDeadline({ daysPerRound, timeZone, now }: Timetable, from: number): number {
  const daysLate = Math.max(0, Math.round((now - from) / DAY_MS));
  return daysLater(from, daysLate + daysPerRound, timeZone);
}

/** When a league's latest published week ends, or else when it starts. */
export function endOfLastWeek({ hasWeeks, published, startsAt }: Timetable): number | undefined {
  return hasWeeks ? (published.at(-1)?.deadline ?? startsAt)?.getTime() : undefined;
}

/** The date that an organiser gave a week, unless time or the week before has overtaken it. */
export function ownDeadline(
  { weekDeadlines, now }: Timetable,
  round: number,
  previous = 0,
): number | undefined {
  const own = weekDeadlines[round];
  return own !== undefined && own > Math.max(previous, now) ? own : undefined;
}

/** For so many weeks after the published ones. Each follows from the one before, unless it has its own date. */
export function comingDeadlines(timetable: Timetable, weeks: number): (number | null)[] {
  const { draft, published } = timetable;
  let due = endOfLastWeek(timetable);
  return Array.from({ length: weeks }, (_, index) => {
    const drafted = index === 0 ? draft : undefined;
    const own = drafted
      ? drafted.deadline?.getTime()
      : ownDeadline(timetable, published.length + index + 1, due);
    due = own ?? (due && usualDeadline(timetable, drafted?.startsAt?.getTime() ?? due));
    return due ?? null;
  });
}

/** Why a week that is not yet paired cannot be given this deadline. */
export function obstacleToWeekDeadline(
  timetable: Timetable,
  round: number,
  deadline: number,
): Refused | undefined {
  const { published, weekDeadlines, now } = timetable;
  if (deadline <= now) return PASSED;
  const previous =
    comingDeadlines(timetable, round - published.length - 1).at(-1) ?? published.at(-1)?.deadline?.getTime();
  if (deadline <= (previous ?? 0))
    return refused('deadlineTooEarly', `The deadline must come after that of round ${round - 1}.`);
  const [overtaken] =
    Object.entries(weekDeadlines).find(([week, due]) => Number(week) > round && due <= deadline) ?? [];
  return overtaken
    ? refused('deadlineTooLate', `The deadline must come before that of round ${overtaken}.`)
    : undefined;
}

/** A new deadline in the past is refused: a slip of the finger would forfeit a whole round. */
export function obstacleToTimes(
  { startsAt, deadline }: RoundTimes,
  present: RoundTimes,
  now: number,
): Refused | undefined {
  if (!deadline) return undefined;
  if (deadline.getTime() <= now && deadline.getTime() !== present.deadline?.getTime()) return PASSED;
  return startsAt && deadline <= startsAt
    ? refused('deadlineTooEarly', 'The deadline must come after the start.')
    : undefined;
}
