import type { Side } from '@sandtable/battle';

export interface Marker {
  words: string;
  /** `bad` is harm or fright, `grave` is worse, and `note` is bookkeeping. */
  tone: 'note' | 'bad' | 'grave';
}

export interface Marked {
  id: string;
  side: Side;
  name: string;
  markers: Marker[];
}

/** How an event's instruction stands to others. The subjects are any keys, such as "sherman-1 move". */
export interface Step {
  about?: string[];
  /** Earlier instructions that are about nothing else need no longer be read. */
  settles?: string[];
}

/** What a game says of the models and markers on a real table. */
export interface Tabletop<View = unknown, Event = unknown> {
  /** Everything in play that could have a marker. */
  markersOf(view: View): Marked[];
  stepOf(event: Event): Step;
  /** What to put back, now that `view` is as it was before the event. Null for nothing; undefined to quote its instruction. */
  undoOf(event: Event, view: View): string | null | undefined;
}
