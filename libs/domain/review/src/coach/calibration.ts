import { canonical, sumOf, type Game, type Ruleset, type Setup, type Sketch } from '@sandtable/battle';
import type { Table } from '@sandtable/battlefield';
import { calibrationSteps, openingOf, type Calibration, type EngineRuleset } from '@sandtable/engine';
import { effortFor } from './trial';

/** In orders, for a battle of the usual size. It is enough for 200 games like the shipped ones. */
const BUDGET = 50_000;
/** Sight and paths are slower on a map whose terrain has more corners than this, so it gets fewer orders. */
const USUAL_CORNERS = 400;
/** About how much of a coaching's work its calibration is. */
export const CALIBRATING = 0.6;

/** The shipped weights already know the shipped scenarios, and bots cannot play on a real table. */
export function needsCalibration<G extends Game>(
  ruleset: Ruleset<G>,
  { table, scenario, pack }: Setup,
): boolean {
  const shipped = ruleset.scenarios.find(({ id }) => id === scenario.id);
  return table === 'mapped' && canonical([scenario, pack]) !== canonical([shipped, ruleset.pack]);
}

/** The calibration for a closed battle's scenario. Null if it needs none, or is too large. */
export function* scenarioCalibrationSteps<G extends Game>(
  ruleset: EngineRuleset<G>,
  setup: Setup,
): Generator<number, Calibration | null> {
  if (!needsCalibration(ruleset, setup)) return null;
  const view = ruleset.view(openingOf(ruleset, setup), 'umpire');
  const sketch = ruleset.review.sketch(view) as Sketch<Table> | null;
  const corners = sumOf(sketch?.table.terrain ?? [], ({ points }) => points.length);
  const effort = effortFor(ruleset, view) * Math.min(1, USUAL_CORNERS / corners);
  return yield* calibrationSteps(ruleset, setup, BUDGET * effort);
}
