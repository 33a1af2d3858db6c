import { z } from 'zod';
import type { Result } from '../contract/reports';
import type { Ruleset } from '../contract/ruleset';
import { clockSchema, diceKindSchema, tableKindSchema, type Setup } from '../contract/scenario';
import { SIDES } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import { serverDice } from '../dice/stream';
import type { Battle } from '../log/battle';
import { canonical, commitmentTo, hashOf, saltFor } from '../log/chain';
import { currentEvent, versionOf, type Entry } from '../log/entry';
import { applyEntry, setupOf, type Earlier } from '../log/fold';
import { takeBackTargets } from '../log/replay';
import { commonEventSchema, isCommonEvent, type LoggedEvent } from '../referee/events';
import { refereeOrderSchema } from '../referee/orders';
import { parseOrder } from '../referee/parse-order';
import { openBattle, submit, type Refereed } from '../referee/submit';
import { check, problemInWords } from './problems';

export interface Verified {
  ok: true;
  ruleset: Ruleset;
  /** The battle at its last entry. */
  battle: Battle;
  result: Result;
  serverDice: number;
  /** Dice that the players typed in. Nothing can vouch for those. */
  declaredDice: number;
  /** False when the battle was played under another version of the rules. */
  decisionsChecked: boolean;
}

export type Verification = Verified | { ok: false; seq: number; message: string };

class Flaw extends Error {
  constructor(
    readonly seq: number,
    problem: string,
  ) {
    super(`Entry ${seq} ${problem}.`);
  }
}

function checkLink(entries: readonly Entry[], index: number): void {
  const { hash, ...content } = entries[index] as Entry;
  if (content.seq !== index + 1)
    throw new Flaw(index + 1, `is missing or out of place: entry ${content.seq} stands there`);
  if (hash !== hashOf(entries[index - 1]?.hash ?? '', content)) {
    throw new Flaw(content.seq, 'does not match its hash: it was changed after it was recorded');
  }
}

function secretOf(first: Entry, last: Entry): string {
  const [created, closed] = [first.events[0], last.events[0]] as (LoggedEvent | undefined)[];
  if (created?.type !== 'Created') throw new Flaw(1, 'does not create a battle');
  if (closed?.type !== 'Closed')
    throw new Flaw(last.seq, 'is the last but does not close the battle: the log is cut short');
  if (commitmentTo(closed.secret) !== created.commitment) {
    throw new Flaw(last.seq, 'reveals a secret that the first entry did not commit to');
  }
  return closed.secret;
}

function rulesetFor(rulesets: readonly Ruleset[], setup: Setup | undefined): Ruleset {
  const ruleset = rulesets.find(({ id }) => id === setup?.scenario?.ruleset);
  if (!ruleset || !setup) throw new Flaw(1, 'is for a game that this Sandtable does not have');
  const { scenario, pack } = ruleset.schemas;
  const shape = {
    rulesVersion: z.int(),
    table: tableKindSchema,
    dice: diceKindSchema,
    clock: clockSchema.nullable(),
  };
  const checked = check(z.strictObject({ ...shape, scenario, pack }), setup);
  const [problem] = checked.ok ? [] : checked.problems;
  if (problem) throw new Flaw(1, `has an impossible setup (${problemInWords(problem)})`);
  return ruleset;
}

function checkDice(battle: Battle | undefined, secret: string, { seq, salt, draws }: Entry): void {
  if (salt !== saltFor(secret, seq)) throw new Flaw(seq, "has a salt that is not from the battle's secret");
  const roll = serverDice(
    secret,
    SIDES.map((side) => battle?.seats[side]?.contribution ?? ''),
    seq,
  );
  for (const draw of draws) {
    const { faces } = roll(draw.die, draw.faces.length, draw.secret);
    if (faces.join() !== draw.faces.join()) {
      throw new Flaw(
        seq,
        `has the dice ${draw.faces.join(', ')} where the server rolled ${faces.join(', ')}`,
      );
    }
  }
}

function checkDecision(refereed: Refereed, entry: Entry): void {
  const own = refereeOrderSchema.safeParse(entry.order);
  const order = own.success
    ? ({ ok: true, value: own.data } as const)
    : parseOrder(refereed.ruleset, entry.order);
  if (!order.ok)
    throw new Flaw(entry.seq, `has a malformed order (${order.problems.map(problemInWords).join('; ')})`);
  const again = submit(refereed, { ...entry, order: order.value });
  if (again.status === 'refused')
    throw new Flaw(entry.seq, `has an illegal order (${again.refusal.message})`);
  if (again.status !== 'accepted' || again.entries[0]?.hash !== entry.hash) {
    throw new Flaw(entry.seq, 'does not record what the rules make of its order and dice');
  }
}

/** Stands in for `checkDecision` when the rules have changed since: the events must at least be readable. */
function checkShapes(ruleset: Ruleset, { seq, events }: Entry): void {
  for (const stored of events) {
    if (stored.v > versionOf(ruleset.upcasts, stored.type))
      throw new Flaw(seq, 'is from a newer Sandtable: upgrade this one');
    const { setup, person, ...event } = currentEvent(ruleset.upcasts, stored) as Typed &
      Record<string, unknown>;
    const schema = isCommonEvent(event) ? commonEventSchema : ruleset.schemas.event;
    if (!schema.safeParse(event).success) throw new Flaw(seq, `has an unreadable ${stored.type} event`);
  }
}

function* checkLog(rulesets: readonly Ruleset[], entries: readonly Entry[]): Generator<number, Verified> {
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) throw new Flaw(1, 'is missing');
  for (const index of entries.keys()) {
    checkLink(entries, index);
    yield index / entries.length / 4;
  }
  const secret = secretOf(first, last);
  const setup = setupOf(first);
  const ruleset = rulesetFor(rulesets, setup);
  const decisionsChecked = setup.rulesVersion === ruleset.version;

  const wanted = new Set(takeBackTargets(entries));
  const kept = new Map<number, Battle>();
  const earlier: Earlier = (seq) => kept.get(seq) as Battle;
  let battle: Battle | undefined;
  for (const entry of entries) {
    try {
      if (battle?.phase === 'closed') throw new Flaw(entry.seq, 'follows the closing entry');
      checkDice(battle, secret, entry);
      if (!decisionsChecked) checkShapes(ruleset, entry);
      else if (battle) checkDecision({ ruleset, battle, secret, earlier }, entry);
      else if (canonical(openBattle(ruleset, setup, secret, entry.at).entries[0]) !== canonical(entry)) {
        throw new Flaw(1, 'holds more than the creation of a battle');
      }
      battle = applyEntry(ruleset, battle, entry, earlier);
    } catch (error) {
      throw error instanceof Flaw
        ? error
        : new Flaw(entry.seq, `cannot be replayed (${(error as Error).message})`);
    }
    if (wanted.has(entry.seq)) kept.set(entry.seq, battle);
    yield (1 + (3 * entry.seq) / entries.length) / 4;
  }
  if (!battle?.result) throw new Flaw(last.seq, 'closes a battle that has no result');

  const typed = entries.flatMap(({ answers }) => answers.flatMap(({ replies }) => replies));
  return {
    ...{ ok: true, ruleset, battle, decisionsChecked },
    result: battle.result,
    serverDice: entries.flatMap(({ draws }) => draws.flatMap(({ faces }) => faces)).length,
    declaredDice: typed.flatMap(({ faces }) => faces ?? []).length,
  };
}

/**
 * Checks the chain, the dice and the decisions, yielding the share done so that a caller can show progress
 * or give way to other work. It proves that a log is consistent, not who made it.
 */
export function* verifySteps(
  rulesets: readonly Ruleset[],
  entries: readonly Entry[],
): Generator<number, Verification> {
  try {
    return yield* checkLog(rulesets, entries);
  } catch (error) {
    if (error instanceof Flaw) return { ok: false, seq: error.seq, message: error.message };
    throw error;
  }
}

export function verify(rulesets: readonly Ruleset[], entries: readonly Entry[]): Verification {
  const steps = verifySteps(rulesets, entries);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
