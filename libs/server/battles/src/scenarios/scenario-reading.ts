import {
  prepareForAnyTable,
  prepareSetup,
  type Prepared,
  type Ruleset,
  type Setup,
  type SetupRequest,
} from '@sandtable/battle';
import { defineJob } from '@sandtable/server-platform/plain';
import { briefingOf, previewOf } from './briefing';
import type { Briefing, ScenarioFile } from './scenarios.shapes';

export type Unprepared = Extract<Prepared, { ok: false }>;

function readScenario(
  { text, pack }: ScenarioFile,
  rulesets: readonly Ruleset[],
): { ok: true; briefing: Briefing; preview: unknown } | Unprepared {
  const prepared = prepareForAnyTable(rulesets, { scenario: { text }, pack });
  if (!prepared.ok) return prepared;
  const { ruleset, setup } = prepared;
  return { ok: true, briefing: briefingOf(ruleset, setup.scenario), preview: previewOf(ruleset, setup) };
}

export function readSetup(
  request: SetupRequest,
  rulesets: readonly Ruleset[],
): { ok: true; ruleset: string; setup: Setup } | Unprepared {
  const prepared = prepareSetup(rulesets, request);
  return prepared.ok ? { ...prepared, ruleset: prepared.ruleset.id } : prepared;
}

export const readScenarioJob = defineJob('readScenario', 'readers', 'Reading the scenario', readScenario);

export const readSetupJob = defineJob('readSetup', 'readers', 'Reading the scenario', readSetup);
