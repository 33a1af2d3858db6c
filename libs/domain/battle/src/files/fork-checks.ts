import { timelineOf } from '../audience/timeline';
import { viewOf } from '../audience/view';
import type { Ruleset } from '../contract/ruleset';
import { viewerSchema } from '../contract/seats';
import type { Battle } from '../log/battle';
import type { Entry, StoredEvent } from '../log/entry';
import { startOf } from '../log/fold';
import { commonEventSchema, isCommonEvent } from '../referee/events';
import type { ForkStart } from '../referee/submit';
import { checkShapes, Flaw } from './log-checks';

/** Far above any length or count of real play, and low enough that no rule loops or rolls for long. */
const LARGEST_NUMBER = 1_000_000;

function hasHugeNumber(value: unknown): boolean {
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

/**
 * No order vouches for a fork's starting state, so it may be one that play could never reach. Whatever a
 * reader will ask of an entry is therefore tried here, where a failure refuses the file.
 */
export function checkReadable(
  ruleset: Ruleset,
  battle: Battle,
  entry: Entry,
  before: Battle | undefined,
  earlier: Battle[],
): void {
  const { game } = battle.position;
  const viewers = before ? (['umpire'] as const) : viewerSchema.options;
  const isViewable = viewers.every(
    (viewer) => ruleset.schemas.view.safeParse(viewOf(ruleset, battle, viewer).game).success,
  );
  const isOverAtOnce = ruleset.outcome(game).over && !before;
  if (!isViewable || isOverAtOnce) throw new Flaw(entry.seq, 'has an impossible position');
  for (const viewer of viewerSchema.options)
    timelineOf(ruleset, [entry], viewer, before && { battle: before, earlier });
}
