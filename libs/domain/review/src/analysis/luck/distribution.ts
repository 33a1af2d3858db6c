import { sumOf } from '@sandtable/battle';

/** A die as luck sees it: the whole-number score of each of its equally likely faces, and of the face that fell. */
export interface ScoredDie {
  scores: readonly number[];
  score: number;
}

export interface Standing {
  expected: number;
  actual: number;
  deviation: number;
  /** The chance of a lower total, and half that of the same: so fair dice average one half, however few. */
  rank: number;
  /** The chance of that total or a higher one. */
  atLeast: number;
}

/** Beyond this many dice, the normal curve is within a tenth of a percentile or so, and far quicker. */
export const MOST_EXACT_DICE = 1000;

/** Tails thinner than this are dropped, which keeps a long sum narrow. */
const NEGLIGIBLE = 1e-14;

/** The chance of each total of some dice, from `lowest` upwards. */
export function totalsOf(dice: readonly Pick<ScoredDie, 'scores'>[]): { lowest: number; chances: number[] } {
  let [lowest, chances] = [0, [1]];
  for (const { scores } of dice) {
    const least = Math.min(...scores);
    const next = new Array<number>(chances.length + Math.max(...scores) - least).fill(0);
    for (const score of new Set(scores)) {
      const share = scores.filter((each) => each === score).length / scores.length;
      chances.forEach((chance, at) => ((next[at + score - least] as number) += chance * share));
    }
    const start = next.findIndex((chance) => chance > NEGLIGIBLE);
    chances = next.slice(start, next.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
    lowest += least + start;
  }
  return { lowest, chances };
}

/** The normal distribution function, by its Taylor series about zero. */
function normalBelow(z: number): number {
  if (Math.abs(z) > 7) return z > 0 ? 1 : 0;
  let total = 0;
  for (let [term, odd] = [z, 1]; Math.abs(term) > 1e-16; term *= (z * z) / (odd += 2)) total += term;
  return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

function exactStanding(dice: readonly ScoredDie[], actual: number): Pick<Standing, 'rank' | 'atLeast'> {
  const { lowest, chances } = totalsOf(dice);
  const [same = 0, ...higher] = actual < lowest ? [0, ...chances] : chances.slice(actual - lowest);
  const atLeast = Math.min(1, same + sumOf(higher, (chance) => chance));
  return { rank: 1 - atLeast + same / 2, atLeast };
}

export function meanOf(values: readonly number[]): number {
  return sumOf(values, (value) => value) / values.length;
}

export function standingOf(dice: readonly ScoredDie[]): Standing {
  let [expected, actual, variance] = [0, 0, 0];
  for (const { scores, score } of dice) {
    const mean = meanOf(scores);
    expected += mean;
    actual += score;
    variance += meanOf(scores.map((each) => (each - mean) ** 2));
  }
  const deviation = Math.sqrt(variance);
  const moments = { expected, actual, deviation };
  if (dice.length <= MOST_EXACT_DICE || deviation === 0)
    return { ...moments, ...exactStanding(dice, actual) };
  const rank = normalBelow((actual - expected) / deviation);
  return { ...moments, rank, atLeast: 1 - rank };
}
