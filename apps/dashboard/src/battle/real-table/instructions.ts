import { isCommonEvent, type Seat, type TimelineEntry } from '@sandtable/battle';

const MOST_EARLIER = 3;

export interface Instructions {
  now: string[];
  /** From the opponent's earlier orders, which may have gone by unread. */
  earlier: string[];
}

const has = ({ events }: TimelineEntry, type: string): boolean =>
  events.some(({ event }) => event.type === type);
const isPlay = (entry: TimelineEntry): boolean =>
  has(entry, 'QuestionAsked') || entry.events.some(({ event }) => !isCommonEvent(event));
const instructionsIn = ({ events }: TimelineEntry): string[] =>
  events.flatMap(({ instruction }) => instruction ?? []);

/**
 * What to do on the table. A reader with a phone of their own keeps instructions until their next order; without
 * `reader` they last one entry. A take-back cancels them all.
 */
export function instructionsFor(entries: readonly TimelineEntry[], reader: Seat | null): Instructions {
  const batches: string[][] = [];
  for (let index = entries.length - 1; index >= 0; index -= 1) {
    const entry = entries[index] as TimelineEntry;
    if (has(entry, 'TakenBack')) break;
    if (!isPlay(entry)) continue;
    batches.unshift(instructionsIn(entry));
    if (!reader || entry.seat === reader) break;
  }
  return { now: batches.pop() ?? [], earlier: batches.flat().slice(-MOST_EARLIER) };
}
