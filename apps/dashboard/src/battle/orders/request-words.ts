import { isCommonEvent, opponentOf, type CommonEvent, type OfType, type Side } from '@sandtable/battle';
import type { Entry } from '../feed/feed';
import { lineOfPlay } from '../replay/traces/recent';

type Request = OfType<CommonEvent, 'TakeBackRequested' | 'DrawOffered'>;

function has({ events }: Entry, ...types: CommonEvent['type'][]): boolean {
  return events.some(({ event }) => types.some((type) => type === event.type));
}

/** An order of the game itself. A secret one tells no event. */
function isPlay(entry: Entry): boolean {
  const { events } = entry;
  return (
    events.length === 0 || has(entry, 'QuestionAsked') || events.some(({ event }) => !isCommonEvent(event))
  );
}

/** A side's latest request, and the entries since. */
export function lastRequestBy(
  entries: readonly Entry[],
  side: Side,
): { request: Request; seq: number; later: Entry[] } | undefined {
  const entry = entries.findLast(
    (each) => each.seat === side && has(each, 'TakeBackRequested', 'DrawOffered'),
  );
  return (
    entry && { request: entry.events[0]?.event as Request, seq: entry.seq, later: entries.slice(entry.seq) }
  );
}

export interface Undoing {
  orders: number;
  /** What the viewer knows of them, earliest first. */
  sentences: string[];
  hasDice: boolean;
}

/** What a return to the entry `toSeq` would undo. */
export function undoingOf(entries: readonly Entry[], toSeq: number): Undoing {
  const undone = [...lineOfPlay(entries, entries.length)].filter((each) => each.seq > toSeq && isPlay(each));
  const told = undone.toReversed().map(({ events }) => events.filter(({ event }) => !isCommonEvent(event)));
  return {
    orders: undone.length,
    sentences: told.flatMap((events) => {
      const notable = events.filter(({ routine }) => !routine);
      return (notable.length > 0 ? notable : events.slice(-1)).map(({ sentence }) => sentence);
    }),
    hasDice: told.flat().some(({ rolls }) => rolls.length > 0),
  };
}

/** How a side's latest request was turned down, until that side gives another order. */
export function denialOf(
  entries: readonly Entry[],
  side: Side,
  opponentName: string,
): { seq: number; text: string } | undefined {
  const { request, later = [] } = lastRequestBy(entries, side) ?? {};
  const isDraw = request?.type === 'DrawOffered';
  const end = later.find(
    (entry) =>
      has(entry, 'TakeBackDenied', 'DrawDeclined', 'TakenBack', 'Corrected', 'Decided') ||
      // An offer of a draw stands while its own side plays on.
      (isPlay(entry) && (entry.seat === opponentOf(side) || (entry.seat === side && !isDraw))),
  );
  if (!end || end.seat === side || has(end, 'TakenBack', 'Decided')) return undefined;
  if (later.some(({ seq, seat }) => seq > end.seq && seat === side)) return undefined;
  const what = isDraw ? 'your offer of a draw' : 'your take-back';
  const verb = isDraw ? 'declined' : 'denied';
  if (end.seat === 'umpire')
    return { seq: end.seq, text: `The umpire made a correction, so ${what} has lapsed.` };
  return { seq: end.seq, text: `${opponentName} ${verb} ${what}${isPlay(end) ? ' by playing on' : ''}.` };
}
