import type { Game, Ruleset } from '../contract/ruleset';
import type { Typed } from '../contract/shapes';
import { isCommonEvent } from '../referee/event-kinds';
import type { Battle } from './battle';
import type { Entry } from './entry';
import { applyEntry, type Witness } from './fold';

/** Where a replay starts when that is not the first entry. */
export interface ReplayStart<G extends Game = Game> {
  /** The battle just before the first entry to be replayed: a snapshot, say. */
  battle: Battle<G>;
  /** The battle at each entry that `takeBackTargets` names before the snapshot. */
  earlier?: Battle<G>[];
}

/** The entries that these entries' take-backs return to. */
export function takeBackTargets(entries: readonly Entry[]): number[] {
  return entries.flatMap((entry) =>
    entry.events.flatMap((event: Typed) =>
      isCommonEvent(event) && event.type === 'TakenBack' ? [event.toSeq] : [],
    ),
  );
}

/** Yields the battle after each entry in turn. */
export function* replaySteps<G extends Game>(
  ruleset: Ruleset<G>,
  entries: readonly Entry[],
  start?: ReplayStart<G>,
  witness?: Witness<G>,
): Generator<{ entry: Entry; battle: Battle<G> }> {
  const wanted = new Set(takeBackTargets(entries));
  const known = start ? [start.battle, ...(start.earlier ?? [])] : [];
  const kept = new Map(known.map((battle) => [battle.seq, battle]));
  const earlier = (seq: number): Battle<G> => {
    const battle = kept.get(seq);
    if (!battle) throw new Error(`A take-back returns to entry ${seq}, which the replay has not seen.`);
    return battle;
  };

  let battle = start?.battle;
  for (const entry of entries) {
    battle = applyEntry(ruleset, battle, entry, earlier, witness);
    if (wanted.has(entry.seq)) kept.set(entry.seq, battle);
    yield { entry, battle };
  }
}

/** The battle after the last of these entries. */
export function replay<G extends Game>(
  ruleset: Ruleset<G>,
  entries: readonly Entry[],
  start?: ReplayStart<G>,
): Battle<G> {
  let last = start?.battle;
  for (const { battle } of replaySteps(ruleset, entries, start)) last = battle;
  if (!last) throw new Error('There are no entries to replay.');
  return last;
}
