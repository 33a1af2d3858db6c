import type { CommonEvent, Moment, Typed } from '@sandtable/battle';
import type { Recent } from '../../../games/game-ui';
import type { Entry } from '../feed/feed';

/** How many entries' moves and shots stay on the map. */
const TRACED = 6;

function returnsTo({ events }: Entry): number | undefined {
  const told = events.map(({ event }) => event as CommonEvent);
  return told.find((event) => event.type === 'TakenBack')?.toSeq;
}

/** The entries that made the position after `seq`, latest first: what was taken back is left out. */
function* lineOfPlay(entries: readonly Entry[], seq: number): Generator<Entry> {
  for (let entry = entries[Math.min(seq, entries.length) - 1]; entry;) {
    const back = returnsTo(entry);
    yield entry;
    entry = entries[(back ?? entry.seq - 1) - 1];
  }
}

export function undoneEntries(entries: readonly Entry[]): Set<number> {
  const undone = new Set(entries.map(({ seq }) => seq));
  for (const { seq } of lineOfPlay(entries, entries.length)) undone.delete(seq);
  return undone;
}

export function isNotable({ events, reason }: Entry): boolean {
  return reason !== null || events.some(({ routine }) => !routine);
}

/** The last few entries' events, oldest first, and the entry that they follow. */
export function recentEvents(
  entries: readonly Entry[],
  seq: number,
): { recent: Recent<Typed>[]; since: number } {
  const recent: Recent<Typed>[] = [];
  let [age, since] = [0, seq];
  for (const entry of lineOfPlay(entries, seq)) {
    if (age === TRACED) break;
    recent.unshift(...entry.events.map(({ event }) => ({ event, age })));
    since = Math.max(1, entry.seq - 1);
    if (isNotable(entry)) age += 1;
  }
  return { recent, since };
}

/** An entry, or the part of it that falls in one turn. */
export interface Row {
  entry: Entry;
  /** Which of its events: from the first of these places, up to the second. */
  from: number;
  to: number;
  /** The part of the turn in which its order was given; null for what opens a turn. */
  label: string | null;
}

export interface Turn {
  turn: number;
  rows: Row[];
}

/** An order that ends a turn also opens the next, from the event that names the new turn. */
function rowsOf(entry: Entry, before: Moment): [turn: number, Row][] {
  const { moment, events } = entry;
  const whole = { entry, from: 0, to: events.length };
  if (moment.turn === before.turn) return [[moment.turn, { ...whole, label: before.label }]];
  const opening = events.findIndex(({ event }) => 'turn' in event && event.turn === moment.turn);
  if (opening <= 0) return [[moment.turn, { ...whole, label: null }]];
  return [
    [before.turn, { ...whole, to: opening, label: before.label }],
    [moment.turn, { ...whole, from: opening, label: null }],
  ];
}

/** Groups some of a log's entries, keeping the rows that `wanted` accepts. After a take-back, a turn can come twice. */
export function byTurn(
  log: readonly Entry[],
  listed: readonly Entry[],
  wanted: (row: Row) => boolean,
): Turn[] {
  const turns: Turn[] = [];
  for (const [turn, row] of listed.flatMap((entry) => rowsOf(entry, (log[entry.seq - 2] ?? entry).moment))) {
    if (!wanted(row)) continue;
    const last = turns.at(-1);
    if (last?.turn === turn) last.rows.push(row);
    else turns.push({ turn, rows: [row] });
  }
  return turns;
}

export function turnName(turn: number): string {
  return turn === 0 ? 'Setting up' : `Turn ${turn}`;
}
