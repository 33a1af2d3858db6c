import * as z from 'zod';
import type { Ruleset } from '../contract/ruleset';
import { clockSchema, diceKindSchema, tableKindSchema, type Setup } from '../contract/scenario';
import { SIDES } from '../contract/seats';
import { typesOf, type Typed } from '../contract/shapes';
import { serverDice } from '../dice/stream';
import type { Battle } from '../log/battle';
import { canonical } from '../log/canonical';
import { commitmentTo, hashOf, saltFor, seal } from '../log/chain';
import { CLOCK_RULES } from '../log/clock';
import { currentEvent, eventIn, versionOf, type Entry } from '../log/entry';
import { clockRulesOf } from '../log/fold';
import { isCommonEvent } from '../referee/event-kinds';
import { commonEventSchema, type LoggedEvent } from '../referee/events';
import { refereeOrderSchema } from '../referee/orders';
import { parseOrder } from '../referee/parse-order';
import { judge, openBattle, type ForkStart, type Refereed } from '../referee/submit';
import { isSameJson } from './json';
import { check, problemInWords } from './problems';
import { differsOnlyInWording } from './wording';

const NEWER = 'is from a newer Sandtable: upgrade this one';

export class Flaw extends Error {
  constructor(
    readonly seq: number,
    problem: string,
    readonly kind: 'newer' | 'damaged' = 'damaged',
  ) {
    super(`Entry ${seq} ${problem}.`);
  }
}

export function checkLink(entries: readonly Entry[], index: number): void {
  const { hash, ...content } = entries[index] as Entry;
  if (content.seq !== index + 1)
    throw new Flaw(index + 1, `is missing or out of place: entry ${content.seq} stands there`);
  if (hash !== hashOf(entries[index - 1]?.hash ?? '', content)) {
    throw new Flaw(content.seq, 'does not match its hash: it was changed after it was recorded');
  }
}

/** The secret behind each entry. Each is committed to before it is used, and revealed by a restore or the close. */
export function secretsOf(entries: readonly Entry[]): string[] {
  const last = entries.at(-1) as Entry;
  const [created, closed] = [entries[0]?.events[0], last.events[0]] as (LoggedEvent | undefined)[];
  if (created?.type !== 'Created') throw new Flaw(1, 'does not create a battle');
  if (closed?.type !== 'Closed')
    throw new Flaw(last.seq, 'is the last but does not close the battle: the log is cut short');

  const secrets: string[] = [];
  let committed = { by: 'the first entry', commitment: created.commitment };
  function reveal(secret: unknown, seq: number, lastUse: number): void {
    if (typeof secret !== 'string' || commitmentTo(secret) !== committed.commitment)
      throw new Flaw(seq, `reveals a secret that ${committed.by} did not commit to`);
    while (secrets.length < lastUse) secrets.push(secret);
  }
  for (const entry of entries) {
    const restored = eventIn(entry, 'Restored');
    if (!restored) continue;
    reveal(restored.formerSecret, entry.seq, entry.seq - 1);
    committed = { by: `entry ${entry.seq}`, commitment: restored.commitment };
  }
  reveal(closed.secret, last.seq, last.seq);
  return secrets;
}

export function rulesetFor(rulesets: readonly Ruleset[], setup: Setup | undefined): Ruleset {
  const ruleset = rulesets.find(({ id }) => id === setup?.scenario?.ruleset);
  if (!ruleset || !setup) throw new Flaw(1, 'is for a game that this Sandtable does not have');
  if (setup.rulesVersion > ruleset.version) {
    const versions = `version ${setup.rulesVersion} of the rules, and this Sandtable knows none after ${ruleset.version}`;
    throw new Flaw(1, `names ${versions}: if the file is genuine, upgrade Sandtable`, 'newer');
  }
  const { scenario, pack } = ruleset.schemas;
  const shape = {
    rulesVersion: z.int().min(1),
    table: tableKindSchema,
    dice: diceKindSchema,
    clock: clockSchema.nullable(),
    correspondence: z.literal(true).optional(),
  };
  const checked = check(z.strictObject({ ...shape, scenario, pack }), setup);
  const isCurrent = setup.rulesVersion === ruleset.version;
  if (checked.ok && isCurrent && canonical(checked.value) !== canonical(setup)) {
    throw new Flaw(1, 'has a setup that is not written out in full');
  }
  const [problem] = checked.ok ? (isCurrent ? ruleset.checkSetup(setup) : []) : checked.problems;
  if (problem) throw new Flaw(1, `has an impossible setup (${problemInWords(problem)})`);
  return ruleset;
}

export function checkDice(battle: Battle | undefined, secret: string, { seq, salt, draws }: Entry): void {
  if (salt !== saltFor(secret, seq)) throw new Flaw(seq, "has a salt that is not from the battle's secret");
  if (draws.length === 0) return;
  const roll = serverDice(
    secret,
    SIDES.map((side) => battle?.seats[side]?.contribution ?? ''),
    seq,
  );
  for (const draw of draws) {
    const { faces } = roll(draw.die, draw.faces.length, draw.secret);
    if (faces.join() !== draw.faces.join()) {
      const shown = (all: number[]): string => all.slice(0, 30).join(', ');
      throw new Flaw(seq, `has the dice ${shown(draw.faces)} where the server rolled ${shown(faces)}`);
    }
  }
}

/** The same content would get the same salt and hash, so it is not sealed again. */
function sealingAs(entry: Entry): typeof seal {
  const { salt, hash, ...recorded } = entry;
  return (previous, secret, content) =>
    isSameJson(content, recorded) ? entry : seal(previous, secret, content);
}

/**
 * For an entry that has passed `checkLink` and `checkDice`. Gives the battle after it, if judging it has made just
 * that entry.
 */
export function checkDecision(
  { ruleset, battle, secret, earlier }: Refereed,
  entry: Entry,
): Battle | undefined {
  const isOwn = typesOf(refereeOrderSchema).includes(entry.order.type);
  const own = isOwn ? refereeOrderSchema.safeParse(entry.order).data : undefined;
  const order = own ? ({ ok: true, value: own } as const) : parseOrder(ruleset, entry.order);
  if (!order.ok)
    throw new Flaw(entry.seq, `has a malformed order (${order.problems.map(problemInWords).join('; ')})`);
  const refereed = { ruleset, battle, secret, earlier, seal: sealingAs(entry) };
  const again = judge(refereed, { ...entry, order: order.value });
  if (again.status === 'refused')
    throw new Flaw(entry.seq, `has an illegal order (${again.refusal.message})`);
  const [expected] = again.status === 'accepted' ? again.entries : [];
  if (!expected || (expected.hash !== entry.hash && !differsOnlyInWording(expected, entry))) {
    throw new Flaw(entry.seq, 'does not record what the rules make of its order and dice');
  }
  return again.status === 'accepted' && again.entries.at(-1) === entry ? again.battle : undefined;
}

/** Stands in for `checkDecision` when the rules have changed since: the events must at least be readable. */
export function checkShapes(ruleset: Ruleset, { seq, events }: Entry): void {
  for (const stored of events) {
    if (stored.v > versionOf(ruleset.upcasts, stored.type)) throw new Flaw(seq, NEWER, 'newer');
    const event = currentEvent(ruleset.upcasts, stored);
    const { setup, person, ...asViewed } = event as Typed & Record<string, unknown>;
    const parsed = isCommonEvent(event)
      ? commonEventSchema.safeParse(asViewed)
      : ruleset.schemas.event.safeParse(event);
    if (!parsed.success) throw new Flaw(seq, `has an unreadable ${stored.type} event`);
  }
}

export function checkCreation(
  ruleset: Ruleset,
  setup: Setup,
  secret: string,
  first: Entry,
  fork?: ForkStart,
): void {
  const clockRules = clockRulesOf(first);
  if (clockRules > CLOCK_RULES) throw new Flaw(1, NEWER, 'newer');
  const [expected] = openBattle(ruleset, setup, secret, first.at, fork, clockRules).entries;
  if (expected?.hash !== first.hash) throw new Flaw(1, 'holds more than the creation of a battle');
}

/** A forged entry can break the code that reads it in any way; that is its flaw, too. */
export function blaming<T>(seq: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Flaw ? error : new Flaw(seq, `cannot be replayed (${(error as Error).message})`);
  }
}
