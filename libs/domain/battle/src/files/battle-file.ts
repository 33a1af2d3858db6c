import * as z from 'zod';
import { nameSchema, type Checked, type Problem } from '../contract/scenario';
import { entrySchema, type Entry } from '../log/entry';
import { finished } from '../support/steps';
import { hasTooManyContainers, TOO_MANY_CONTAINERS } from './json';
import { check, failure, problemInWords } from './problems';
import { plainText } from './text';

export const BATTLE_FORMAT = 'sandtable-battle/1';
export const LARGEST_BATTLE_FILE = 32 * 1024 * 1024;
export const BATTLE_FILE_TOO_LARGE = 'The battle file is larger than the limit of 32 MB';
export const LARGEST_PART = 4 * 1024 * 1024;
const LARGEST_EXPLAINED = 100_000;

/** What people wrote. It lies outside the hash chain, so it can be erased and the battle still verifies. */
const annexSchema = z.looseObject({
  players: z
    .object({ blue: nameSchema.optional(), red: nameSchema.optional(), umpire: nameSchema.optional() })
    .optional(),
});

export type Annex = z.infer<typeof annexSchema>;

export interface BattleFile {
  format: typeof BATTLE_FORMAT;
  entries: Entry[];
  annex: Annex;
}

/** One entry to a line, so that a file can be read and compared with ordinary tools. */
export function writeBattleFile(entries: readonly Entry[], annex: Annex = {}): string {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(',\n');
  return `{"format":"${BATTLE_FORMAT}","entries":[\n${lines}\n],"annex":${JSON.stringify(annex)}}\n`;
}

function lengthAsJson(value: unknown): number {
  try {
    return JSON.stringify(value).length;
  } catch {
    // Nested too deep to write, which `check` finds at once.
    return 0;
  }
}

/** Listing millions of mistakes would take minutes, so a file is checked one bounded part at a time. */
function checkPart<T>(schema: z.ZodType<T>, part: unknown, name: string): Checked<T> {
  const length = lengthAsJson(part);
  if (length > LARGEST_PART) return failure(`${name} is larger than the limit of 4 MB`);
  if (length > LARGEST_EXPLAINED && !z.validate(schema, part)) return failure(`${name} is damaged`);
  const checked = check(schema, part);
  if (checked.ok) return checked;
  const damaged = (problem: Problem): Problem => ({
    path: [],
    message: `${name} is damaged: ${problemInWords(problem)}`,
  });
  return { ok: false, problems: checked.problems.map(damaged) };
}

/** Photos do not count towards the annex's limit. `photosIn` checks each. */
function checkAnnex(annex: unknown): Checked<Annex> {
  const { photos, ...rest } = annex as Annex;
  if (photos === undefined) return checkPart(annexSchema, annex, 'The annex');
  const checked = checkPart(annexSchema, rest, 'The annex');
  return checked.ok ? { ok: true, value: { ...checked.value, photos } } : checked;
}

export type FileFault = 'tooLarge' | 'newer' | 'notBattle' | 'damaged';
export type ReadFile = { ok: true; value: BattleFile } | { ok: false; kind: FileFault; problems: Problem[] };

function unread(kind: FileFault, message: string): ReadFile {
  return { ok: false, kind, problems: [{ path: [], message }] };
}

function* checkSteps(value: unknown): Generator<number, ReadFile> {
  const format = z.object({ format: z.string() }).safeParse(value).data?.format ?? '';
  if (!/^sandtable-battle\/[1-9]\d*$/.test(format))
    return unread('notBattle', 'This is not a Sandtable battle file');
  if (format !== BATTLE_FORMAT) {
    return unread(
      'newer',
      `The file has the newer format ${format}; this Sandtable reads ${BATTLE_FORMAT}. Upgrade it`,
    );
  }
  const { entries: unchecked, annex: rawAnnex } = value as Record<string, unknown>;
  if (!Array.isArray(unchecked) || unchecked.length === 0)
    return unread('damaged', 'The file has no entries');
  const entries: Entry[] = [];
  for (const part of unchecked) {
    const entry = checkPart(entrySchema, part, `Entry ${entries.length + 1}`);
    if (!entry.ok) return { ...entry, kind: 'damaged' };
    entries.push(entry.value);
    yield entries.length / unchecked.length;
  }
  const annex = checkAnnex(rawAnnex ?? {});
  return annex.ok
    ? { ok: true, value: { format, entries, annex: annex.value } }
    : { ...annex, kind: 'damaged' };
}

/** Checks a file's shape, yielding the share done: the largest takes seconds. `verify` checks what it says. */
export function* readBattleFileSteps(text: string): Generator<number, ReadFile> {
  if (text.length > LARGEST_BATTLE_FILE) return unread('tooLarge', BATTLE_FILE_TOO_LARGE);
  if (text.trim() === '') return unread('notBattle', 'The file is empty');
  if (hasTooManyContainers(text)) return unread('tooLarge', `The file ${TOO_MANY_CONTAINERS}`);
  let value: unknown;
  try {
    value = JSON.parse(plainText(text));
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    return text.includes('sandtable-battle/')
      ? unread('damaged', `The file may have been cut short or edited: it is not JSON (${cause})`)
      : unread('notBattle', `The file is not JSON (${cause})`);
  }
  return yield* checkSteps(value);
}

export function readBattleFile(text: string): ReadFile {
  return finished(readBattleFileSteps(text));
}
