import { bySide, setupOf, sumOf, type BySide, type Entry, type Game, type Steps } from '@sandtable/battle';
import { calibrated, chanceInBattle, type Calibration, type EngineRuleset } from '@sandtable/engine';
import { chronicleSteps } from '../analysis/chronicle';
import { rounded } from '../analysis/numbers';
import { sideNamesOf } from '../analysis/timeline/cast';
import { CALIBRATING, scenarioCalibrationSteps } from './calibration';
import { COACH_VERSION, type CoachedSide, type Coaching, type Mistake } from './coach-shapes';
import { driftOf } from './drift';
import { habitsOf } from './habits';
import { lineSteps, type Line } from './line';
import { luckSteps } from './luck';
import { suspectSteps } from './mistakes';
import { accuracyOf, type Suspect } from './suspects';
import { effortFor, type Meter } from './trial';
import { verdictOf } from './verdict';

/** In orders played on from the battle's decisions. Each takes about a millisecond. */
const BUDGET = 12_500;
/** The share of the work that comes before the rollouts. */
const READING = 0.15;

/** Passes a stage's pauses on, each as the share of all the work that is done. */
function* reporting<Result>(
  steps: Steps<Result>,
  share: (pauses: number) => number,
): Generator<number, Result> {
  let step = steps.next();
  for (let pauses = 0; !step.done; step = steps.next()) yield share(pauses++);
  return step.value;
}

function* chanceSteps<G extends Game>(
  ruleset: EngineRuleset<G>,
  { opening, steps }: Line<G>,
): Steps<Coaching['chances']> {
  const chances: Coaching['chances'] = [];
  for (const battle of [opening, ...steps.map(({ after }) => after)])
    yield chances.push({ seq: battle.seq, blue: rounded(chanceInBattle(ruleset, battle, 'umpire')) });
  return chances;
}

/** Nobody can tell whose the rest is, so each side takes half, as far as that leaves no errors below nothing. */
function unplacedOf(named: BySide<number>, restForBlue: number): BySide<number> {
  const [blue, red] = [-restForBlue / 2, restForBlue / 2];
  const shortfall = Math.max(0, -named.blue - blue, -named.red - red);
  return { blue: blue + shortfall, red: red + shortfall };
}

/** `swing` is what blue gained from the start to the result. The dice and the mistakes never quite add up to it. */
function cardsOf<G extends Game>(
  suspects: Suspect<G>[],
  mistakes: Mistake[],
  luck: BySide<number>,
  swing: number,
): BySide<CoachedSide> {
  const named = bySide((side) => sumOf(mistakes, (each) => (each.side === side ? each.cost : 0)));
  const rest = unplacedOf(named, swing - (luck.blue - luck.red) + (named.blue - named.red));
  return bySide((side) => {
    const own = suspects.filter(({ played }) => played.side === side);
    const accuracy = accuracyOf(own);
    const unplaced = rounded(rest[side]);
    return {
      accuracy: accuracy && rounded(accuracy, 1),
      errors: rounded(named[side] + unplaced),
      unplaced,
      luck: luck[side],
      decisions: own.length,
    };
  });
}

/** As `coach` once the scenario is calibrated, pausing often with the share of the work that is done, from 0 to 1. */
export function* coachSteps<G extends Game>(
  game: EngineRuleset<G>,
  entries: readonly Entry[],
  calibration: Calibration | null,
): Generator<number, Coaching> {
  const ruleset = calibrated(game, calibration);
  const pass = (nth: number) => (pauses: number) =>
    (READING * (nth + Math.min(1, pauses / entries.length))) / 4;
  const line = yield* reporting(lineSteps(ruleset, entries), pass(0));
  const chronicle = yield* reporting(chronicleSteps(ruleset, entries), pass(1));
  const chances = yield* reporting(chanceSteps(ruleset, line), pass(2));
  const { opening, steps, history } = line;
  const effort = effortFor(ruleset, ruleset.view(history.end, 'umpire'));
  const luck = yield* reporting(luckSteps(ruleset, steps, effort), pass(3));

  const mapped = opening.setup.table === 'mapped';
  const meter: Meter = { spent: 0 };
  const suspects = yield* reporting(suspectSteps(ruleset, mapped ? steps : [], BUDGET * effort, meter), () =>
    Math.min(1, READING + ((1 - READING) * meter.spent) / (BUDGET * effort)),
  );
  const mistakes = suspects
    .flatMap(({ mistake }) => mistake ?? [])
    .map((mistake) => ({ ...mistake, cost: rounded(mistake.cost), margin: rounded(mistake.margin) }))
    .sort((a, b) => b.cost - a.cost);

  const blueAt = (index: number): number => chances.at(index)?.blue ?? 0.5;
  const [start, result] = [blueAt(0), blueAt(-1)];
  const corrections = rounded(
    sumOf(
      steps.map(({ entry }, index) => (entry.seat === 'umpire' ? blueAt(index + 1) - blueAt(index) : 0)),
      (change) => change,
    ),
  );
  const sides = cardsOf(
    suspects,
    mistakes,
    bySide((side) => rounded(luck[side])),
    result - start - corrections,
  );
  const figures = { mapped, start, result, corrections, sides };
  const concession = steps.findLastIndex(({ entry }) => entry.order.type === 'Concede');
  const conceded = concession < 0 ? 0 : Math.abs(blueAt(concession + 1) - blueAt(concession));
  const drift = driftOf(steps, luck.bySteps, { chances, mistakes }, chronicle);
  const verdict = verdictOf({ ...figures, mistakes }, sideNamesOf(opening.setup), conceded, drift);
  return {
    version: COACH_VERSION,
    ...figures,
    calibration,
    chances,
    verdict,
    mistakes,
    habits: habitsOf(ruleset, chronicle, history),
  };
}

/** Coaches a finished battle. The same log always gives the same answer. */
export function coach<G extends Game>(
  ruleset: EngineRuleset<G>,
  entries: readonly Entry[],
  onProgress?: (share: number) => void,
): Coaching {
  function run<Result>(steps: Generator<number, Result>, from: number, to: number): Result {
    let step = steps.next();
    for (; !step.done; step = steps.next()) onProgress?.(from + (to - from) * step.value);
    return step.value;
  }
  const calibration = run(scenarioCalibrationSteps(ruleset, setupOf(entries[0] as Entry)), 0, CALIBRATING);
  return run(coachSteps(ruleset, entries, calibration), calibration ? CALIBRATING : 0, 1);
}
