import {
  prepareForAnyTable,
  readDocument,
  unstorablePart,
  type Problem,
  type Ruleset,
} from '@sandtable/battle';
import type { z } from 'zod';
import { isRecord, type ScenarioFile } from '../../games/editor-kit/paths';

export interface ReadScenario {
  /** By line and field. */
  mistakes: Problem[];
  /** Missing if the mistakes are of a kind that the editor cannot show. */
  file?: ScenarioFile;
}

/** What work in progress may have: an empty name or force, or an outline that has gone wrong. */
function isUnfinished(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'too_small') return issue.origin !== 'number' && issue.minimum === 1;
  return issue.code === 'custom' && issue.path.length > 1;
}

export function readScenario(rulesets: readonly Ruleset[], text: string, pack?: string): ReadScenario {
  const prepared = prepareForAnyTable(rulesets, { scenario: { text }, pack });
  const mistakes = prepared.ok ? [] : prepared.problems;
  const document = readDocument(text);
  const file = document.ok ? document.value.value : undefined;
  if (!isRecord(file) || unstorablePart(file)) return { mistakes };
  const parsed = rulesets.find(({ id }) => id === file['ruleset'])?.schemas.scenario.safeParse(file);
  return parsed && (parsed.error?.issues ?? []).every(isUnfinished) ? { mistakes, file } : { mistakes };
}
