import type { CommonEvent, Typed } from '@sandtable/battle';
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

export interface Turn {
  turn: number;
  entries: Entry[];
}

/** Runs of entries in one turn. After a take-back, a turn can come twice. */
export function byTurn(entries: readonly Entry[]): Turn[] {
  const turns: Turn[] = [];
  for (const entry of entries) {
    const last = turns.at(-1);
    if (last?.turn === entry.moment.turn) last.entries.push(entry);
    else turns.push({ turn: entry.moment.turn, entries: [entry] });
  }
  return turns;
}

export function turnName(turn: number): string {
  return turn === 0 ? 'Setting up' : `Turn ${turn}`;
}
