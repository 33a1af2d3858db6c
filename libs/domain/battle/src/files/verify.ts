import type { Result } from '../contract/reports';
import type { Ruleset } from '../contract/ruleset';
import type { Battle } from '../log/battle';
import { canonical } from '../log/canonical';
import { eventIn, type Entry } from '../log/entry';
import { applyEntry, setupOf, type Earlier } from '../log/fold';
import { takeBackTargets } from '../log/replay';
import { finished } from '../support/steps';
import { checkedStart, checkReadable, checkUnjudged, hasHugeNumber, reviewingWitness } from './fork-checks';
import {
  blaming,
  checkCreation,
  checkDecision,
  checkDice,
  checkLink,
  Flaw,
  rulesetFor,
  secretsOf,
} from './log-checks';

export interface Verified {
  ok: true;
  ruleset: Ruleset;
  /** The battle at its last entry. If it has a `branching`, nothing can vouch for its starting state. */
  battle: Battle;
  result: Result;
  serverDice: number;
  /** Dice that the players typed in. Nothing can vouch for those. */
  declaredDice: number;
  /** Handfuls of which they gave only counts, such as the hits. */
  countedHandfuls: number;
  /** How often the server was restored from a backup, which gave fresh dice. */
  restores: number;
  /** False when the battle was played under an older version of the rules. */
  decisionsChecked: boolean;
}

export interface Flawed {
  ok: false;
  kind: Flaw['kind'];
  seq: number;
  message: string;
}

export type Verification = Verified | Flawed;

/** Checks each entry after the first `from`, up to entry `to`. Whoever begins at the start checks the whole chain first. */
function* checkLog(
  rulesets: readonly Ruleset[],
  entries: readonly Entry[],
  from: number,
  to: number,
): Generator<number, Pick<Verified, 'ruleset' | 'battle' | 'decisionsChecked'>> {
  const [first] = entries;
  if (!first) throw new Flaw(1, 'is missing');
  for (const index of from === 0 ? entries.keys() : []) {
    blaming(index + 1, () => checkLink(entries, index));
    yield index / entries.length / 4;
  }
  const secrets = secretsOf(entries);
  const setup = setupOf(first);
  const ruleset = blaming(1, () => rulesetFor(rulesets, setup));
  const decisionsChecked = setup.rulesVersion === ruleset.version;
  const fork = blaming(1, () => checkedStart(ruleset, first));
  const isOnTrust = fork !== undefined || !decisionsChecked;

  const wanted = new Set(takeBackTargets(entries));
  const kept = new Map<number, Battle>();
  const earlier: Earlier = (seq) => kept.get(seq) as Battle;
  let battle: Battle | undefined;
  for (const entry of entries.slice(0, to)) {
    const secret = secrets[entry.seq - 1] as string;
    battle = blaming(entry.seq, () => {
      if (battle?.phase === 'closed') throw new Flaw(entry.seq, 'follows the closing entry');
      // A forged number could make the rules run for ever, so an entry that may hold one is never passed over.
      if (battle && entry.seq <= from && !hasHugeNumber(entry.events))
        return applyEntry(ruleset, battle, entry, earlier);
      checkDice(battle, secret, entry);
      let judged: Battle | undefined;
      if (!battle) checkCreation(ruleset, setup, secret, entry, fork);
      else if (decisionsChecked) judged = checkDecision({ ruleset, battle, secret, earlier }, entry);
      else checkUnjudged(ruleset, entry);
      if (judged && !isOnTrust) return judged;
      const witness = isOnTrust ? reviewingWitness(ruleset, battle) : undefined;
      const after = applyEntry(ruleset, battle, entry, earlier, witness);
      if (isOnTrust) checkReadable(ruleset, after, entry, battle, takeBackTargets([entry]).map(earlier));
      return after;
    });
    if (wanted.has(entry.seq)) kept.set(entry.seq, battle);
    if (entry.seq > from) yield (1 + (3 * (entry.seq - from)) / (to - from)) / 4;
  }
  return { ruleset, battle: battle as Battle, decisionsChecked };
}

function* checkToTheEnd(
  rulesets: readonly Ruleset[],
  entries: readonly Entry[],
  from: number,
): Generator<number, Verified> {
  const { ruleset, battle, decisionsChecked } = yield* checkLog(rulesets, entries, from, entries.length);
  const last = entries.at(-1) as Entry;
  if (!battle.result) throw new Flaw(last.seq, 'closes a battle that has no result');
  const [closed] = last.events as { result?: unknown }[];
  if (canonical(closed?.result) !== canonical(battle.result)) {
    throw new Flaw(last.seq, 'gives another result than the battle had');
  }

  const typed = entries.flatMap(({ answers }) => answers.flatMap(({ replies }) => replies));
  return {
    ok: true,
    ruleset,
    battle,
    decisionsChecked,
    result: battle.result,
    restores: entries.filter((entry) => eventIn(entry, 'Restored')).length,
    serverDice: entries.flatMap(({ draws }) => draws.flatMap(({ faces }) => faces)).length,
    declaredDice: typed.flatMap(({ faces }) => faces ?? []).length,
    countedHandfuls: typed.filter(({ counts }) => counts).length,
  };
}

function* orFlawed<Value>(checks: Generator<number, Value>): Generator<number, Value | Flawed> {
  try {
    return yield* checks;
  } catch (error) {
    if (error instanceof Flaw) return { ok: false, kind: error.kind, seq: error.seq, message: error.message };
    throw error;
  }
}

/**
 * Checks the chain, the dice and the decisions, yielding the share done so that a caller can show progress
 * or give way to other work. It proves that a log is consistent, not who made it.
 */
export function verifySteps(
  rulesets: readonly Ruleset[],
  entries: readonly Entry[],
): Generator<number, Verification> {
  return orFlawed(checkToTheEnd(rulesets, entries, 0));
}

/**
 * The same work for two threads to share. The answer is the first half's flaw if it finds one, and only otherwise
 * what the second half says, which takes the chain and the first half's entries on trust.
 */
export function verifyInHalves(
  rulesets: readonly Ruleset[],
  entries: readonly Entry[],
): { first: Generator<number, Flawed | null>; second: Generator<number, Verification> } {
  // The first has the chain to check as well.
  const half = Math.ceil(entries.length * 0.45);
  function* first(): Generator<number, null> {
    yield* checkLog(rulesets, entries, 0, half);
    return null;
  }
  return { first: orFlawed(first()), second: orFlawed(checkToTheEnd(rulesets, entries, half)) };
}

export function verify(rulesets: readonly Ruleset[], entries: readonly Entry[]): Verification {
  return finished(verifySteps(rulesets, entries));
}
