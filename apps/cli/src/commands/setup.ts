import {
  botsOf,
  DOCUMENT_TOO_LARGE,
  LARGEST_DOCUMENT,
  listed,
  prepareSetup,
  type Bot,
  type BySide,
  type Ruleset,
  type Setup,
} from '@sandtable/battle';
import { existsSync } from 'node:fs';
import { Failure } from '../io/failure';
import { failureIn } from '../io/problems';
import { readText } from '../io/files';

export function readDocumentText(file: string): Promise<string> {
  return readText(file, { bytes: LARGEST_DOCUMENT, exceeded: DOCUMENT_TOO_LARGE });
}

/** `scenario` is a shipped scenario's id, or else a file. */
export async function loadSetup(
  rulesets: readonly Ruleset[],
  scenario: string,
  packFile: string | undefined,
): Promise<{ ruleset: Ruleset; setup: Setup }> {
  const ids = rulesets.flatMap(({ scenarios }) => scenarios.map(({ id }) => id));
  const isShipped = ids.includes(scenario);
  if (!isShipped && !existsSync(scenario)) {
    throw new Failure(`There is no scenario or file "${scenario}". The scenarios are ${listed(ids)}.`);
  }
  const prepared = prepareSetup(rulesets, {
    scenario: isShipped ? { id: scenario } : { text: await readDocumentText(scenario) },
    pack: packFile === undefined ? undefined : await readDocumentText(packFile),
  });
  if (prepared.ok) return prepared;
  throw failureIn(prepared.source === 'pack' && packFile ? packFile : scenario, prepared.problems);
}

/** One name plays both sides. With none, the ruleset's usual bot does. */
export function chooseBots(ruleset: Ruleset, list: string | undefined): BySide<Bot> {
  const bots = botsOf(ruleset);
  const known = bots.map(({ name }) => name);
  const named = (name: string | undefined): Bot => {
    const bot = name === undefined ? bots[0] : bots[known.indexOf(name.trim().toLowerCase())];
    if (!bot) throw new Failure(`${ruleset.name} has no bot "${name}". Choose ${listed(known, 'or')}.`);
    return bot;
  };
  const names = list?.split(',') ?? [];
  if (names.length > 2) throw new Failure(`--bots takes one name or two, not ${names.length}.`);
  return { blue: named(names[0]), red: named(names.at(-1)) };
}
