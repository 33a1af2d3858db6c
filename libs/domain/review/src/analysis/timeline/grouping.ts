import {
  finished,
  outlastsTakeBacks,
  type RulesetOutline,
  type Side,
  type Steps,
  type TimelineEntry,
  type ToldEvent,
  type Topic,
} from '@sandtable/battle';
import type { Cast } from './cast';
import { headingAfter, partTitle, startOfTurn, topicOf, turnTitle, type Heading } from './headings';
import { returnsTo, undoneIn } from './line-of-play';
import { isWanted, type Filed, type TimelineFilter } from './timeline-filter';

/** An entry, or as much of it as falls in one part of a turn. */
export interface TimelineRow<Entry extends TimelineEntry = TimelineEntry> {
  entry: Entry;
  /** Where its first event comes in the entry. With the entry's number, it tells rows apart. */
  start: number;
  events: (Entry['events'][number] & Filed)[];
  /** True when all its events are, so that it may be folded away. */
  routine: boolean;
  undone: boolean;
}

export interface TimelinePart<Entry extends TimelineEntry = TimelineEntry> {
  /** Such as "Pulse 3: the Guards". Null for what opens a turn. */
  title: string | null;
  side: Side | null;
  unit: string | null;
  routine: boolean;
  rows: TimelineRow<Entry>[];
}

export interface TimelineTurn<Entry extends TimelineEntry = TimelineEntry> {
  turn: number;
  title: string;
  parts: TimelinePart<Entry>[];
}

function filed<Told extends ToldEvent>(told: Told, { kind, side, about }: Topic, cast: Cast): Told & Filed {
  const sides = [side, ...about.map((id) => cast.side(id))].filter((each) => each !== undefined);
  return { ...told, kind, about, sides: [...new Set(sides)] };
}

/** Cuts each entry where a part of a turn begins. A take-back returns to the part that it returns to. */
function* rowsOf<Entry extends TimelineEntry>(
  ruleset: RulesetOutline,
  told: readonly Entry[],
  cast: Cast,
): Generator<[Heading, Pick<TimelineRow<Entry>, 'entry' | 'start' | 'events'>]> {
  const headings = new Map<number, Heading>();
  let heading = startOfTurn((told[0]?.events[0] ?? told[0])?.moment.turn ?? 0);
  for (const entry of told) {
    heading = headings.get(returnsTo(entry) ?? 0) ?? heading;
    let row: Pick<TimelineRow<Entry>, 'entry' | 'start' | 'events'> = { entry, start: 0, events: [] };
    for (const [start, event] of entry.events.entries()) {
      const topic = topicOf(ruleset, event.event);
      const next = headingAfter(heading, topic);
      if (next !== heading) {
        yield [heading, row];
        [heading, row] = [next, { entry, start, events: [] }];
      }
      row.events.push(filed(event, topic, cast));
    }
    yield [heading, row];
    // A game need not have an event for the start of a turn.
    if (entry.moment.turn !== heading.turn) heading = startOfTurn(entry.moment.turn);
    headings.set(entry.seq, heading);
  }
}

/** As `groupTimeline`, pausing after each row. */
export function* groupingSteps<Entry extends TimelineEntry>(
  ruleset: RulesetOutline,
  told: readonly Entry[],
  cast: Cast,
  filter: TimelineFilter = {},
): Steps<TimelineTurn<Entry>[]> {
  const undoneEntries = undoneIn(told);
  const turns: TimelineTurn<Entry>[] = [];
  let open: { heading: Heading; part: TimelinePart<Entry> } | undefined;

  for (const [heading, whole] of rowsOf(ruleset, told, cast)) {
    yield;
    const undone =
      undoneEntries.has(whole.entry.seq) && !whole.events.some(({ event }) => outlastsTakeBacks(event));
    const events = whole.events.filter((event) => isWanted(event, filter));
    if (events.length === 0 || (undone && filter.undone === false)) continue;
    if (open?.heading !== heading) {
      const { turn, unit } = heading;
      const side = heading.side ?? (unit ? cast.side(unit) : null) ?? null;
      open = { heading, part: { title: partTitle(heading, cast), side, unit, routine: true, rows: [] } };
      if (turns.at(-1)?.turn !== turn) turns.push({ turn, title: turnTitle(turn), parts: [] });
      turns.at(-1)?.parts.push(open.part);
    }
    const routine = events.every((event) => event.routine);
    open.part.rows.push({ ...whole, events, routine, undone });
    open.part.routine &&= routine;
  }
  return turns;
}

/**
 * Groups told entries by turn and by pulse or activation, keeping the events that the filter wants. It needs
 * nothing but what the viewer was told, so it serves a live battle too. After a take-back, a turn can come twice.
 */
export function groupTimeline<Entry extends TimelineEntry>(
  ...what: Parameters<typeof groupingSteps<Entry>>
): TimelineTurn<Entry>[] {
  return finished(groupingSteps(...what));
}
