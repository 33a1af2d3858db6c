import * as z from 'zod';
import { listed } from '../audience/words';
import { CORRESPONDENCE_CLOCK } from '../contract/away-orders';
import type { Game, Ruleset } from '../contract/ruleset';
import type { Checked, Problem, Setup } from '../contract/scenario';
import { idsOf } from '../support/lists';
import { readDocument, type SourceDocument } from './document';
import { check, failure } from './problems';

export interface SetupRequest extends Partial<Pick<Setup, 'table' | 'dice' | 'clock'>> {
  /** A shipped scenario's id, or the text of a YAML or JSON file. */
  scenario: { id: string } | { text: string };
  /** The text of a table pack to use in place of the shipped one. */
  pack?: string;
  /** Replaces these of the scenario's options. */
  options?: object;
  correspondence?: boolean;
}

export type Prepared =
  | { ok: true; ruleset: Ruleset; setup: Setup }
  | { ok: false; source: 'scenario' | 'pack' | 'options'; problems: Problem[] };

export function standardSetup<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
): Setup<G['scenario'], G['pack']> {
  return {
    rulesVersion: ruleset.version,
    scenario,
    pack: ruleset.pack,
    table: 'mapped',
    dice: 'server',
    clock: null,
  };
}

function findScenario(
  rulesets: readonly Ruleset[],
  wanted: SetupRequest['scenario'],
): Checked<SourceDocument> {
  if ('text' in wanted) return readDocument(wanted.text);
  const shipped = rulesets.flatMap((ruleset) => ruleset.scenarios);
  const value = shipped.find(({ id }) => id === wanted.id);
  if (value) return { ok: true, value: { value, locate: (problems) => problems } };
  return failure(`There is no scenario "${wanted.id}". Choose ${listed(idsOf(shipped), 'or')}`);
}

function checkDocument<T>(schema: z.ZodType<T>, document: SourceDocument): Checked<T> {
  const checked = check(schema, document.value);
  return checked.ok ? checked : { ok: false, problems: document.locate(checked.problems) };
}

export function readPack(ruleset: Ruleset, text: string): Checked<unknown> {
  const document = readDocument(text);
  return document.ok ? checkDocument(ruleset.schemas.pack, document.value) : document;
}

/** Turns what a user chose and uploaded into a setup, or says what is wrong by file, line and field. */
export function prepareSetup(rulesets: readonly Ruleset[], request: SetupRequest): Prepared {
  const found = findScenario(rulesets, request.scenario);
  if (!found.ok) return { ...found, source: 'scenario' };
  const document = found.value;

  const named = checkDocument(z.looseObject({ ruleset: z.enum(idsOf(rulesets)) }), document);
  if (!named.ok) return { ...named, source: 'scenario' };
  const ruleset = rulesets.find(({ id }) => id === named.value.ruleset) as Ruleset;

  const scenario = checkDocument(ruleset.schemas.scenario, document);
  if (!scenario.ok) return { ...scenario, source: 'scenario' };
  const options = check(ruleset.schemas.options, { ...scenario.value.options, ...request.options });
  if (!options.ok) return { ...options, source: 'options' };
  const pack = request.pack === undefined ? undefined : readPack(ruleset, request.pack);
  if (pack && !pack.ok) return { ...pack, source: 'pack' };

  const standard = standardSetup(ruleset, { ...scenario.value, options: options.value });
  const { table = standard.table, dice = standard.dice, clock = standard.clock } = request;
  if (request.correspondence && (table === 'real' || dice === 'typed')) {
    const message = "Correspondence play needs a mapped table and the server's dice";
    return { ok: false, source: 'options', problems: [{ path: ['correspondence'], message }] };
  }
  const overDays = request.correspondence && {
    correspondence: true as const,
    clock: clock ?? CORRESPONDENCE_CLOCK,
  };
  const setup = { ...standard, table, dice, clock, pack: pack?.value ?? standard.pack, ...overDays };
  const problems = ruleset.checkSetup(setup);
  if (problems.length > 0)
    return { ok: false, source: 'scenario', problems: document.locate(problems.slice(0, 20)) };
  return { ok: true, ruleset, setup };
}

/** Checks a scenario before a table is chosen for it. One that has no map is for a real table. */
export function prepareForAnyTable(
  rulesets: readonly Ruleset[],
  request: Omit<SetupRequest, 'table'>,
): Prepared {
  const mapped = prepareSetup(rulesets, request);
  const lacksMap = !mapped.ok && mapped.problems.some(({ path }) => path.join() === 'map');
  return lacksMap ? prepareSetup(rulesets, { ...request, table: 'real' }) : mapped;
}
