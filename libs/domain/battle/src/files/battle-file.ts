import { z } from 'zod';
import { nameSchema, type Checked, type Problem } from '../contract/scenario';
import { entrySchema, type Entry } from '../log/entry';
import { check, failure, problemInWords } from './problems';
import { plainText } from './text';

export const BATTLE_FORMAT = 'sandtable-battle/1';
export const LARGEST_BATTLE_FILE = 32 * 1024 * 1024;
export const BATTLE_FILE_TOO_LARGE = 'The battle file is larger than the limit of 32 MB';
const LARGEST_PART = 4 * 1024 * 1024;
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

/** Checks the shape of a parsed file. `verify` checks what it says. */
export function checkBattleFile(value: unknown): Checked<BattleFile> {
  const format = z.object({ format: z.string() }).safeParse(value).data?.format ?? '';
  if (!/^sandtable-battle\/[1-9]\d*$/.test(format)) return failure('This is not a Sandtable battle file');
  if (format !== BATTLE_FORMAT) {
    return failure(
      `The file has the newer format ${format}; this Sandtable reads ${BATTLE_FORMAT}. Upgrade it`,
    );
  }
  const { entries: unchecked, annex: rawAnnex } = value as Record<string, unknown>;
  if (!Array.isArray(unchecked) || unchecked.length === 0) return failure('The file has no entries');
  const entries: Entry[] = [];
  for (const part of unchecked) {
    const entry = checkPart(entrySchema, part, `Entry ${entries.length + 1}`);
    if (!entry.ok) return entry;
    entries.push(entry.value);
  }
  const annex = checkPart(annexSchema, rawAnnex ?? {}, 'The annex');
  return annex.ok ? { ok: true, value: { format, entries, annex: annex.value } } : annex;
}

export function readBattleFile(text: string): Checked<BattleFile> {
  if (text.length > LARGEST_BATTLE_FILE) return failure(BATTLE_FILE_TOO_LARGE);
  if (text.trim() === '') return failure('The file is empty');
  let value: unknown;
  try {
    value = JSON.parse(plainText(text));
  } catch (error) {
    return failure(
      `The file is damaged, or is not a battle file: it is not JSON (${(error as Error).message.replace(/\s+/g, ' ')})`,
    );
  }
  return checkBattleFile(value);
}
