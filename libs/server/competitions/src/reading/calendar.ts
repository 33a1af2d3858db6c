import { groupBy, MINUTE_MS } from '@sandtable/battle';
import { formatOf } from '@sandtable/competition';
import { digest } from '@sandtable/server-platform';
import { ICalCalendar, type ICalEventData } from 'ical-generator';
import type { TimetableItem } from '../event-page/event-page.shapes';
import type { CompetitionView } from '../views/competition.shapes';
import type { RoundView } from '../views/round.shapes';

const USUAL_ROUND_MINUTES = 120;
const REFRESH_SECONDS = 3600;

/** RFC 5545 wants at least one component, and this one shows nothing. */
const UTC_ZONE = [
  ...['BEGIN:VTIMEZONE', 'TZID:UTC', 'BEGIN:STANDARD', 'DTSTART:19700101T000000'],
  ...['TZOFFSETFROM:+0000', 'TZOFFSETTO:+0000', 'END:STANDARD', 'END:VTIMEZONE'],
].join('\r\n');

/** Calendars cannot hold control characters, and the library escapes only line feeds. */
function plain(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]/gu, ' ');
}

/** What a round is to one entrant: nothing if they have no game in it. */
function titleOf(
  { name, games }: RoundView,
  entrant: string | undefined,
  isLadder: boolean,
): string | undefined {
  const game = games.find(({ first, second }) =>
    entrant ? [first.id, second?.id].includes(entrant) : isLadder,
  );
  if (!game) return entrant ? undefined : name;
  const table = game.table === null ? '' : `, table ${game.table}`;
  return game.second ? `${name}: ${game.first.name} v ${game.second.name}${table}` : `${name}: bye`;
}

/** The start, the timetable, each published round, and each deadline. An event keeps its id when its time is moved. */
export function calendarOf(
  competition: CompetitionView,
  timetable: TimetableItem[],
  entrant?: string,
): string {
  const { id, name, description, venue, startsAt, plan, link, version } = competition;
  const calendar = new ICalCalendar({
    name: plain(name).replace(/\n/g, ' '),
    prodId: { company: 'Sandtable', product: 'Competitions' },
    ttl: REFRESH_SECONDS,
  });
  const length = (plan.roundMinutes ?? USUAL_ROUND_MINUTES) * MINUTE_MS;
  const add = (key: string, title: string, start: number, end: number | null, details = ''): void => {
    const event: ICalEventData = {
      id: `${key}.${id}@sandtable`,
      sequence: version,
      url: link.url,
      start: new Date(start),
      end: end === null ? null : new Date(end),
      summary: plain(title),
      description: plain(details) || null,
      location: plain(venue) || null,
    };
    calendar.createEvent(event);
  };

  if (startsAt !== null) add('start', name, startsAt, startsAt + length, description);
  for (const [title, items] of groupBy(timetable, (item) => item.title)) {
    for (const [turn, item] of items.entries())
      add(`timetable-${digest(title).slice(0, 12)}-${turn}`, `${name}, ${title}`, item.startsAt, item.endsAt);
  }
  for (const round of competition.rounds.filter(({ status }) => status !== 'draft')) {
    const title = titleOf(round, entrant, formatOf(competition.format).hasChallenges);
    const { number, deadline, scenario, mission } = round;
    const details = scenario?.name ?? (mission ? `${mission.name}\n\n${mission.text}`.trim() : '');
    if (title === undefined) continue;
    if (deadline !== null) add(`round-${number}`, `${name}, deadline for ${title}`, deadline, null, details);
    else if (round.startsAt !== null)
      add(`round-${number}`, `${name}, ${title}`, round.startsAt, round.startsAt + length, details);
  }
  const text = `${calendar.toString()}\r\n`;
  return calendar.length() > 0 ? text : text.replace(/^END:VCALENDAR/m, `${UTC_ZONE}\r\n$&`);
}
