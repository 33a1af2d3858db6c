import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemInWords } from '../files/problems';
import { readBattleFile, type BattleFile } from '../files/battle-file';

/** Every battle file in a folder, by name. */
export function recordedBattles(folder: string): [string, BattleFile][] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => {
      const file = readBattleFile(readFileSync(join(folder, name), 'utf8'));
      if (!file.ok) throw new Error(`${name}: ${file.problems.map(problemInWords).join('; ')}`);
      return [name, file.value];
    });
}
