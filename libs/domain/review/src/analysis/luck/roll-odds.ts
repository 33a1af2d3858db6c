import {
  binomial,
  chanceToPass,
  counted,
  diceIn,
  facesOf,
  sumOf,
  totalOf,
  type Roll,
} from '@sandtable/battle';
import { percent } from '@sandtable/engine';
import type * as z from 'zod';
import { rounded } from '../numbers';
import { totalsOf } from './distribution';
import type { rollOddsSchema } from './roll-odds-shapes';

export type RollOdds = z.infer<typeof rollOddsSchema>;

function inWords(odds: Omit<RollOdds, 'sentence'>, dice: number): string {
  const { eachDie, expected, actual, atLeast, atMost, exactly } = odds;
  if (dice === 0) return 'There were no dice to roll.';
  if (eachDie === 0) return 'No face could succeed.';
  if (eachDie === 1) return 'No face could fail.';
  if (dice === 1)
    return eachDie === null
      ? `Each face had a chance of ${percent(exactly)}.`
      : `It had a chance of ${percent(eachDie)} to succeed.`;
  const result =
    eachDie === null ? `A total of ${actual}` : counted(actual, 'success', 'successes').replace(/^no/, 'No');
  const [many, few] = eachDie === null ? ['that much', 'so little'] : ['that many', 'so few'];
  const tail =
    actual >= expected
      ? `${many} or more had a chance of ${percent(atLeast)}`
      : `${few} had a chance of ${percent(atMost)}`;
  return `${result}, against ${rounded(expected, 1)} on average: ${tail}.`;
}

/** It needs nothing but the roll, so it tells nobody more than they were already told. */
export function oddsOfRoll(roll: Roll): RollOdds {
  // Of dice that were only counted, the first count is what succeeded.
  const first = roll.counted?.counts[0];
  const tested = roll.test === 'none' ? null : chanceToPass(roll.die, roll);
  const eachDie = first ? first.faces.length / facesOf(roll.die).length : tested;
  const isTested = eachDie !== null;
  const { lowest, chances } =
    eachDie === null
      ? totalsOf(roll.faces.map(() => ({ scores: facesOf(roll.die) })))
      : { lowest: 0, chances: binomial(diceIn(roll), eachDie) };
  const outcomes = chances.map((chance, at) => ({ value: lowest + at, chance }));
  const actual = first?.dice ?? (isTested ? roll.successes : totalOf(roll));
  const chanceOf = (isMet: (value: number) => boolean): number =>
    Math.min(
      1,
      sumOf(outcomes, ({ value, chance }) => (isMet(value) ? chance : 0)),
    );
  const odds = {
    counts: isTested ? ('successes' as const) : ('total' as const),
    eachDie,
    outcomes,
    actual,
    expected: rounded(
      sumOf(outcomes, ({ value, chance }) => value * chance),
      6,
    ),
    exactly: chanceOf((value) => value === actual),
    atLeast: chanceOf((value) => value >= actual),
    atMost: chanceOf((value) => value <= actual),
  };
  return { ...odds, sentence: inWords(odds, diceIn(roll)) };
}
