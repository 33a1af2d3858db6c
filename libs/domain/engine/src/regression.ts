import { mostOf, sumOf } from '@sandtable/battle';
import { KNOTS } from './chances';
import { logistic } from './curves';
import { Equations, type Term } from './equations';

export interface Observation {
  terms: Term[];
  /** The log odds before any of these weights count. */
  offset: number;
  /** 1 if blue won, and a half for a draw. */
  result: number;
}

/** How hard each weight is pulled toward 0, and toward its neighbours in time. */
export interface Penalties {
  shrinking: number;
  smoothing: number;
}

const MOST_STEPS = 30;
/** Where the offsets are sure and wrong, a whole step would overshoot. */
const LONGEST_STEP = 2;
const SETTLED = 1e-4;

/** Penalised logistic regression, by Newton's method. Each feature has a run of weights, one for each of `KNOTS`. */
export function regress(
  observations: readonly Observation[],
  size: number,
  { shrinking, smoothing }: Penalties,
): number[] {
  let weights = Array<number>(size).fill(0);
  const weightOf = (index: number): number => weights[index] as number;
  for (let step = 0, length = Infinity; step < MOST_STEPS && length > SETTLED; step++) {
    const equations = new Equations(size);
    for (const { terms, offset, result } of observations) {
      const chance = logistic(offset + sumOf(terms, ({ index, value }) => value * weightOf(index)));
      equations.observe(terms, chance * (1 - chance), result - chance);
    }
    for (let index = 0; index < size; index++) {
      const own = { index, value: 1 };
      equations.observe([own], shrinking, -shrinking * weightOf(index));
      if (index % KNOTS.length === 0) continue;
      const gap = weightOf(index - 1) - weightOf(index);
      equations.observe([own, { index: index - 1, value: -1 }], smoothing, smoothing * gap);
    }
    const changes = equations.solve();
    length = mostOf(changes, Math.abs);
    const share = Math.min(1, LONGEST_STEP / length);
    weights = changes.map((change, index) => weightOf(index) + share * change);
  }
  return weights.map((weight) => Number(weight.toFixed(3)) || 0);
}
