import * as z from 'zod';
import { refuse, type Refusal } from '../contract/refusal';
import type { Moment } from '../contract/reports';
import type { Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import type { Battle } from '../log/battle';
import { currentEvent, storedEvent, type Entry, type StoredEvent } from '../log/entry';
import { startOf } from '../log/fold';
import { replaySteps } from '../log/replay';
import { isCommonEvent } from '../referee/event-kinds';
import type { ForkStart } from '../referee/submit';
import { LARGEST_PART } from './battle-file';

/** Room in the first entry for what it holds besides the setup and the starting state. */
const ENTRY_MARGIN = 2000;

export interface Fork {
  setup: Setup;
  start: ForkStart;
  moment: Moment;
}

/** The game's events that stand as of this battle: its own starting state's, and those not taken back. */
function standingEvents(ruleset: Ruleset, entries: readonly Entry[], { seq, undone }: Battle): StoredEvent[] {
  const standing = entries
    .slice(0, seq)
    .filter((entry) => !undone.some(({ from, to }) => from <= entry.seq && entry.seq <= to));
  return [...startOf(entries[0] as Entry), ...standing.flatMap(({ events }) => events)]
    .filter((event) => !isCommonEvent(event))
    .map((event) => storedEvent(ruleset.upcasts, currentEvent(ruleset.upcasts, event)));
}

/** A fork is played under today's rules, whatever its parent was. */
function todaysSetup(ruleset: Ruleset, setup: Setup): Setup | undefined {
  const { scenario, pack } = ruleset.schemas;
  const parsed = z.object({ scenario, pack }).safeParse(setup);
  const today = parsed.success && { ...setup, ...parsed.data, rulesVersion: ruleset.version };
  return today && ruleset.checkSetup(today).length === 0 ? today : undefined;
}

/**
 * What a fork after the last of these entries starts from; if the battle was decided by then, it goes back
 * to the last entry before that. A suspended order is dropped, with its dice. It yields after each entry.
 */
export function* forkSteps(
  ruleset: Ruleset,
  entries: readonly Entry[],
  changes: Partial<Pick<Setup, 'dice' | 'clock'>> = {},
): Generator<void, Fork | Refusal> {
  let parent: Battle | undefined;
  for (const { battle } of replaySteps(ruleset, entries)) {
    if (!battle.result) parent = battle;
    yield;
  }
  if (!parent) throw new Error('There are no entries to fork.');

  const { dice = parent.setup.dice, clock = null } = changes;
  const { correspondence, ...kept } = parent.setup;
  const setup = todaysSetup(ruleset, { ...kept, dice, clock });
  if (!setup) return refuse('outdated-setup', 'what-if', "Today's rules cannot play this battle's scenario.");
  const start = standingEvents(ruleset, entries, parent);
  if (JSON.stringify([setup, start]).length > LARGEST_PART - ENTRY_MARGIN) {
    return refuse(
      'fork-too-large',
      'what-if',
      'The starting state would pass the limit of 4 MB. Choose an earlier moment.',
    );
  }
  const underWay = parent.startedAt !== null || (parent.branching?.underWay ?? false);
  return {
    setup,
    start: { start, underWay, parentSeq: parent.seq, parentHash: parent.hash },
    moment: ruleset.moment(parent.position.game),
  };
}
