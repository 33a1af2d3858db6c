import type { Ruleset, Setup } from '@sandtable/battle';
import type { Calibration, EngineRuleset } from '@sandtable/engine';
import { coachSteps, scenarioCalibrationSteps } from '@sandtable/review';
import { defineJob, rulesetIn, withinTime } from '@sandtable/server-platform/plain';
import { entriesIn, type LogText } from '../store/log-text';

/** A slice ends at the coach's first pause after `slice`. docs/contribute/workers.md states these. */
export const COACH_LIMITS_MS = { slice: 200, step: 20_000, run: 300_000 };

/** What a run begins from: a scenario to calibrate, or a battle to coach. */
export type CoachTask = { ruleset: string; setup: Setup } | { log: LogText; calibration: Calibration | null };

interface Run {
  steps: Generator<number, unknown>;
  ms: number;
}

export type Slice =
  | { status: 'working'; progress: number }
  | { status: 'done'; json: string }
  | { status: 'overdue'; limitMs: number }
  /** The thread is a new one, and needs the task again. */
  | { status: 'lost' };

/** They stay in the thread between their slices. */
const runs = new Map<string, Run>();

function advance({ steps }: Run): Slice {
  const until = performance.now() + COACH_LIMITS_MS.slice;
  for (;;) {
    const step = steps.next();
    if (step.done) return { status: 'done', json: JSON.stringify(step.value) };
    if (performance.now() >= until) return { status: 'working', progress: step.value };
  }
}

function stepsOf(task: CoachTask, rulesets: readonly Ruleset[]): Run['steps'] {
  const named = (id: string): EngineRuleset => rulesetIn(rulesets, id) as EngineRuleset;
  return 'log' in task
    ? coachSteps(named(task.log.ruleset), entriesIn(task.log), task.calibration)
    : scenarioCalibrationSteps(named(task.ruleset), task.setup);
}

/** Takes a run a little further, so that other visitors' get their turns in between. `task` begins it. */
function coachSlice({ id, task }: { id: string; task?: CoachTask }, rulesets: readonly Ruleset[]): Slice {
  const run = task ? { steps: stepsOf(task, rulesets), ms: 0 } : runs.get(id);
  if (!run) return { status: 'lost' };
  runs.delete(id);
  const done = withinTime(COACH_LIMITS_MS.step, () => advance(run));
  if (!done) return { status: 'overdue', limitMs: COACH_LIMITS_MS.step };
  if (done.value.status !== 'working') return done.value;
  run.ms += done.ms;
  if (run.ms > COACH_LIMITS_MS.run) return { status: 'overdue', limitMs: COACH_LIMITS_MS.run };
  runs.set(id, run);
  return done.value;
}

export const coachSliceJob = defineJob('coachSlice', 'coach', 'Coaching the battle', coachSlice);
