import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Term } from '../../ui/glossary/terms';
import { workspacePath } from '../workspace-path';
import { glossaryOf } from './glossary';
import { renderManual, type Manual } from './render-manual';

const COMMON_RULES = 'battles';
const FOLDER = workspacePath('docs/rules');

export function manualNames(): string[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.md'));
  return files.map((file) => file.replace(/\.md$/, '')).sort();
}

function textOf(name: string): string {
  return readFileSync(join(/* turbopackIgnore: true */ FOLDER, `${name}.md`), 'utf8');
}

export function readManual(name: string): Manual {
  return renderManual(name, textOf(name));
}

/** A manual's own terms, and those of every battle. */
export function readGlossary(name: string): Term[] {
  return [...new Set([name, COMMON_RULES])].flatMap((each) => glossaryOf(each, textOf(each)));
}

/** The games first, and then what they share. */
export function readManuals(): Manual[] {
  return [...manualNames().filter((name) => name !== COMMON_RULES), COMMON_RULES].map(readManual);
}
