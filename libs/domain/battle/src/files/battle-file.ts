import { z } from 'zod';
import { nameSchema, type Checked } from '../contract/scenario';
import { entrySchema, type Entry } from '../log/entry';
import { check, failure, fieldName } from './problems';
import { plainText } from './text';

export const BATTLE_FORMAT = 'sandtable-battle/1';
export const LARGEST_BATTLE_FILE = 32 * 1024 * 1024;
export const BATTLE_FILE_TOO_LARGE = 'The battle file is larger than the limit of 32 MB';

/** What people wrote. It lies outside the hash chain, so it can be erased and the battle still verifies. */
const annexSchema = z.looseObject({
  players: z
    .object({ blue: nameSchema.optional(), red: nameSchema.optional(), umpire: nameSchema.optional() })
    .optional(),
});

const battleFileSchema = z.object({
  format: z.literal(BATTLE_FORMAT),
  entries: z.array(entrySchema).min(1),
  annex: annexSchema.default({}),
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

/** Checks the shape of a parsed file. `verify` checks what it says. */
export function checkBattleFile(value: unknown): Checked<BattleFile> {
  const format = z.object({ format: z.string() }).safeParse(value).data?.format ?? '';
  if (!/^sandtable-battle\/[1-9]\d*$/.test(format)) return failure('This is not a Sandtable battle file');
  if (format !== BATTLE_FORMAT) {
    return failure(
      `The file has the newer format ${format}; this Sandtable reads ${BATTLE_FORMAT}. Upgrade it`,
    );
  }
  const checked = check(battleFileSchema, value);
  if (checked.ok) return checked;
  const problems = checked.problems.map((problem) => {
    const [top, index, ...rest] = problem.path;
    if (top !== 'entries' || typeof index !== 'number') return problem;
    return {
      path: [],
      message: `Entry ${index + 1} is damaged: ${[fieldName(rest), problem.message].filter(Boolean).join(': ')}`,
    };
  });
  return { ok: false, problems };
}

export function readBattleFile(text: string): Checked<BattleFile> {
  if (text.length > LARGEST_BATTLE_FILE) return failure(BATTLE_FILE_TOO_LARGE);
  if (text.trim() === '') return failure('The file is empty');
  let value: unknown;
  try {
    value = JSON.parse(plainText(text));
  } catch (error) {
    return failure(
      `The file is damaged, or is not a battle file: it is not JSON (${(error as Error).message})`,
    );
  }
  return checkBattleFile(value);
}
