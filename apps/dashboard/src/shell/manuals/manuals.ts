import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspacePath } from '../workspace-path';
import { renderManual, type Manual } from './render-manual';

const COMMON_RULES = 'battles';
const FOLDER = workspacePath('docs/rules');

export function manualNames(): string[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.md'));
  return files.map((file) => file.replace(/\.md$/, '')).sort();
}

export function readManual(name: string): Manual {
  return renderManual(name, readFileSync(join(/* turbopackIgnore: true */ FOLDER, `${name}.md`), 'utf8'));
}

/** The games first, and then what they share. */
export function readManuals(): Manual[] {
  return [...manualNames().filter((name) => name !== COMMON_RULES), COMMON_RULES].map(readManual);
}
