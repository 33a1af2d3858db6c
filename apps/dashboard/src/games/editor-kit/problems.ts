import {
  standardSetup,
  unstorablePart,
  type Problem,
  type Ruleset,
  type ScenarioBase,
} from '@sandtable/battle';
import type { z } from 'zod';
import { withDefaults } from './fields';
import type { ScenarioFile } from './paths';

function inEditorWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'too_big' && issue.origin === 'array')
    return `There can be at most ${issue.maximum} ${String(issue.path?.at(-1))}`;
  if (issue.code !== 'too_small') return undefined;
  if (issue.origin === 'string') return 'Give it a name';
  return issue.origin === 'array' ? `It has no ${String(issue.path?.at(-1))} yet` : undefined;
}

/** Terrain that a smaller table has left behind is sound in itself. */
function isOffTheTable({ code, path }: z.core.$ZodIssue): boolean {
  return code === 'custom' && path[0] === 'map' && typeof path[4] === 'number';
}

/** All that keeps a scenario from being played. None means that the server will take it. */
export function problemsIn(ruleset: Ruleset, file: ScenarioFile, pack: unknown): Problem[] {
  const unstorable = unstorablePart(file);
  if (unstorable) return [unstorable];
  const parsed = ruleset.schemas.scenario.safeParse(file, { error: inEditorWords });
  const issues = parsed.error?.issues ?? [];
  const problems = issues.map(({ path, message }) => ({ path: path as Problem['path'], message }));
  // The rules can judge one side's places before the other has any units, but not on broken ground.
  const blocking = issues.filter((issue) => !isOffTheTable(issue));
  if (blocking.some(({ code, path }) => code !== 'too_small' || path.at(-1) === 'figures')) return problems;
  const scenario = parsed.data ?? (withDefaults(ruleset.schemas.scenario, file) as ScenarioBase);
  const table = file['map'] ? 'mapped' : 'real';
  return [...problems, ...ruleset.checkSetup({ ...standardSetup(ruleset, scenario), pack, table })];
}
