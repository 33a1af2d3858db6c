import type { CommonEvent, Typed } from '@sandtable/battle';
import { pieceOf, type Point, type Table } from '@sandtable/battlefield';
import type { Effect } from '../../../games/game-ui';
import type { Entry } from '../../feed/feed';

/** How many notable entries' moves and shots stay on the map. */
const TRACED = 6;
/** A long run of routine entries ends the search for them. */
const FURTHEST = 60;

export interface Trace {
  /** The same from one moment to the next, so that it is animated once. */
  key: string;
  seq: number;
  /** 0 for the latest entry that told anything, 1 for the one before, and so on. */
  age: number;
  /** Part of what the viewer has yet to take in, so it does not fade. */
  isNews: boolean;
  effect: Effect;
}

/** The entries that made the position after `seq`, latest first: what was taken back is left out. */
export function* lineOfPlay(entries: readonly Entry[], seq: number): Generator<Entry> {
  for (let entry = entries[Math.min(seq, entries.length) - 1]; entry;) {
    yield entry;
    const back = entry.events
      .map(({ event }) => event as CommonEvent)
      .find(({ type }) => type === 'TakenBack');
    entry = entries[(back?.type === 'TakenBack' ? back.toSeq : entry.seq - 1) - 1];
  }
}

/** The effects of the last few entries and of all after `newsSince`, oldest first, and the entry that they follow. */
export function recentTraces(
  entries: readonly Entry[],
  seq: number,
  effectsOf: (event: Typed) => Effect[],
  newsSince = Infinity,
): { traces: Trace[]; since: number } {
  const traces: Trace[] = [];
  let [age, since, seen] = [0, seq, 0];
  for (const { seq: each, events } of lineOfPlay(entries, seq)) {
    const isNews = each > newsSince;
    if (!isNews && (age >= TRACED || (seen += 1) > FURTHEST)) break;
    const effects = events.flatMap(({ event }) => effectsOf(event));
    traces.unshift(
      ...effects.map((effect, index) => ({ key: `${each} ${index}`, seq: each, age, isNews, effect })),
    );
    since = Math.max(1, each - 1);
    if (events.some(({ routine }) => !routine)) age += 1;
  }
  return { traces, since };
}

/** Where a piece stood at one of these traces, though it may have moved or been lost since. */
export function placeAt(
  traces: readonly Trace[],
  index: number,
  piece: string,
  tables: { now: Table; before: Table | null | undefined },
): Point | undefined {
  const paths = (run: readonly Trace[]): (readonly Point[])[] =>
    run.flatMap(({ effect }) => (effect.type === 'move' && effect.piece === piece ? [effect.path] : []));
  return (
    paths(traces.slice(index))[0]?.[0] ??
    pieceOf(tables.now, piece)?.pose ??
    paths(traces).at(-1)?.at(-1) ??
    (tables.before ? pieceOf(tables.before, piece)?.pose : undefined)
  );
}
