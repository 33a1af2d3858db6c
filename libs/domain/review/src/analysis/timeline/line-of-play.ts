import { isCommonEvent, type Typed } from '@sandtable/battle';

/** An entry as the log holds it, or as it was told to somebody. */
interface AnyEntry {
  seq: number;
  events: readonly (Typed | { event: Typed })[];
}

/** The entry that a take-back returns to. */
export function returnsTo({ events }: AnyEntry): number | undefined {
  for (const each of events) {
    const event = 'type' in each ? each : each.event;
    if (isCommonEvent(event) && event.type === 'TakenBack') return event.toSeq;
  }
  return undefined;
}

/** The entries, among a run of them, that have been taken back by the end of that run. */
export function undoneIn(entries: readonly AnyEntry[]): Set<number> {
  const undone = new Set<number>();
  let standsUpTo = Infinity;
  for (const entry of entries.toReversed()) {
    if (entry.seq > standsUpTo) undone.add(entry.seq);
    else standsUpTo = returnsTo(entry) ?? standsUpTo;
  }
  return undone;
}
