// When league weeks and ladder challenges are due.
import dayjs from 'dayjs';
import timezone from 'dayjs/plugin/timezone.js';
import utc from 'dayjs/plugin/utc.js';
import type { CompetitionRecord, LoadedCompetition } from './loaded-competition';

dayjs.extend(utc);
dayjs.extend(timezone);

const DAY_MS = 24 * 60 * 60 * 1000;

/** The same hour on the zone's clocks, so many days on. */
export function daysLater(time: number, days: number, zone: string): number {
  // Counted in UTC, or a change of the server's own clocks would move the hour.
  const onTheClocks = dayjs.utc(time).add(dayjs(time).tz(zone).utcOffset(), 'minute');
  return dayjs.tz(onTheClocks.add(days, 'day').format('YYYY-MM-DDTHH:mm:ss.SSS'), zone).valueOf();
}

/** A round that opens later than `from` still gets its days, and still ends at that hour. */
export function usualDeadline({ settings, arrangements }: CompetitionRecord, from: number): number {
  const daysLate = Math.max(0, Math.round((Date.now() - from) / DAY_MS));
  return daysLater(from, daysLate + settings.daysPerRound, arrangements.timeZone ?? 'UTC');
}

/** When a league's latest published week ends, or else when it starts. */
export function endOfLastWeek({ format, record, published }: LoadedCompetition): number | undefined {
  return format.hasWeeks ? (published.at(-1)?.deadline ?? record.startsAt)?.getTime() : undefined;
}

/** The date that an organiser gave a week, unless time or the week before has overtaken it. */
export function ownDeadline(
  { arrangements }: CompetitionRecord,
  round: number,
  previous = 0,
): number | undefined {
  const own = arrangements.weekDeadlines?.[round];
  return own !== undefined && own > Math.max(previous, Date.now()) ? own : undefined;
}

/** For so many weeks after the published ones. Each follows from the one before, unless it has its own date. */
export function comingDeadlines(competition: LoadedCompetition, weeks: number): (number | null)[] {
  const { record, draft, published } = competition;
  let due = endOfLastWeek(competition);
  return Array.from({ length: weeks }, (_, index) => {
    const drafted = index === 0 ? draft : undefined;
    const own = drafted
      ? drafted.deadline?.getTime()
      : ownDeadline(record, published.length + index + 1, due);
    due = own ?? (due && usualDeadline(record, drafted?.startsAt?.getTime() ?? due));
    return due ?? null;
  });
}
