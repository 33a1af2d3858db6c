import { timelineOf } from '../audience/timeline';
import { viewOf } from '../audience/view';
import type { Game, Ruleset } from '../contract/ruleset';
import { viewerSchema } from '../contract/seat-schemas';
import type { Typed } from '../contract/shapes';
import type { Battle } from '../log/battle';
import type { Entry, StoredEvent } from '../log/entry';
import { startOf, type Witness } from '../log/fold';
import { isCommonEvent } from '../referee/event-kinds';
import { commonEventSchema } from '../referee/events';
import type { ForkStart } from '../referee/submit';
import { checkShapes, Flaw } from './log-checks';

/** Far above any length or count of real play, and low enough that no rule loops or rolls for long. */
const LARGEST_NUMBER = 1_000_000;

export function hasHugeNumber(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > LARGEST_NUMBER;
  return typeof value === 'object' && value !== null && Object.values(value).some(hasHugeNumber);
}

function isGameEvent(event: StoredEvent | null): boolean {
  return typeof event?.type === 'string' && Number.isInteger(event.v) && event.v > 0 && !isCommonEvent(event);
}

/** What a first entry says of its parent and its starting state, if that is well formed. */
export function checkedStart(ruleset: Ruleset, first: Entry): ForkStart | undefined {
  const [, second] = first.events;
  if (second?.type !== 'Forked') return undefined;
  const { v, ...stated } = second;
  const forked = commonEventSchema.safeParse(stated).data;
  if (forked?.type !== 'Forked') throw new Flaw(1, 'does not name the battle that it forks');
  const start = startOf(first);
  if (!Array.isArray(start) || !start.every(isGameEvent) || hasHugeNumber(start)) {
    throw new Flaw(1, 'has a malformed starting state');
  }
  checkShapes(ruleset, { ...first, events: start });
  return { ...forked, start };
}

/** An entry that was made under other rules, which cannot be judged again. */
export function checkUnjudged(ruleset: Ruleset, entry: Entry): void {
  checkShapes(ruleset, entry);
  if (hasHugeNumber(entry.events.filter(isGameEvent))) throw new Flaw(entry.seq, 'has an impossible number');
}

/** Tries what a review will ask of each event of one entry, through each pair of eyes. */
export function reviewingWitness(ruleset: Ruleset, start: Battle | undefined): Witness<Game> {
  const heard = viewerSchema.options.map((eyes) => ({ eyes, earlier: [] as Typed[] }));
  let before = start?.position.game;
  return (event, { position: { game: after } }) => {
    for (const { eyes, earlier } of isCommonEvent(event) ? [] : heard) {
      const known = ruleset.reveal(event, eyes, after);
      if (!known) continue;
      ruleset.review.topic(known);
      ruleset.review.facts(known, { before: before ?? after, after, earlier });
      earlier.push(known);
    }
    before = after;
  };
}

/**
 * No order vouches for a fork's starting state, or for events made under other rules, so the position may be one
 * that play could never reach. Whatever a reader will ask of an entry is therefore tried here, where a failure
 * refuses the file.
 */
export function checkReadable(
  ruleset: Ruleset,
  battle: Battle,
  entry: Entry,
  before: Battle | undefined,
  earlier: Battle[],
): void {
  const { game } = battle.position;
  const { review } = ruleset;
  for (const read of [review.measures, review.resources, review.prospects, review.chance]) read?.(game);
  const viewers = before ? (['umpire'] as const) : viewerSchema.options;
  const isViewable = viewers.every(
    (viewer) => ruleset.schemas.view.safeParse(viewOf(ruleset, battle, viewer).game).success,
  );
  const isOverAtOnce = ruleset.outcome(game).over && !before;
  if (!isViewable || isOverAtOnce) throw new Flaw(entry.seq, 'has an impossible position');
  for (const viewer of viewerSchema.options)
    timelineOf(ruleset, [entry], viewer, before && { battle: before, earlier });
}
