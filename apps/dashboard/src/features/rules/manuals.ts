import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { renderManual, type Manual } from './render-manual';

const COMMON_RULES = 'battles';

/** Next may be started from the workspace or from the app. */
function manualsFolder(from = process.cwd()): string {
  const folder = join(/* turbopackIgnore: true */ from, 'docs', 'rules');
  return existsSync(folder) || from === dirname(from) ? folder : manualsFolder(dirname(from));
}

export function manualNames(): string[] {
  const files = readdirSync(manualsFolder()).filter((file) => file.endsWith('.md'));
  return files.map((file) => file.replace(/\.md$/, '')).sort();
}

export function readManual(name: string): Manual {
  return renderManual(
    name,
    readFileSync(join(/* turbopackIgnore: true */ manualsFolder(), `${name}.md`), 'utf8'),
  );
}

/** The games first, and then what they share. */
export function readManuals(): Manual[] {
  return [...manualNames().filter((name) => name !== COMMON_RULES), COMMON_RULES].map(readManual);
}
