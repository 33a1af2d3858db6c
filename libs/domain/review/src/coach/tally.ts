import { bySide, opponentOf, sumOf, type BySide, type Side } from '@sandtable/battle';
import type { Coaching, Mistake } from './coach-shapes';
import { wholePoints } from './points';

export type Figures = Pick<Coaching, 'start' | 'result' | 'corrections' | 'sides'> & {
  mistakes: readonly Pick<Mistake, 'side' | 'cost'>[];
};

/** One side's figures in whole points. All but `start` are gains, so `mistakes` is never above 0. */
export interface Tally {
  start: number;
  corrections: number;
  mistakes: number;
  unexplained: number;
  luck: number;
}

export const TALLY_KEY =
  "Gains and losses are in points of winning chances, out of 100. Luck is from a side's own rolls, and what one side gains the other loses. What is unexplained is shared between them.";

/** The figures as they are shown. They add up exactly, because whatever rounding leaves over is unexplained. */
export function talliesOf({ start, result, corrections, sides, mistakes }: Figures): BySide<Tally> {
  const chanceOf = (side: Side, blue: number): number =>
    side === 'blue' ? wholePoints(blue) : 100 - wholePoints(blue);
  const known = bySide((side) => ({
    start: chanceOf(side, start),
    corrections: wholePoints(side === 'blue' ? corrections : -corrections),
    mistakes: sumOf(mistakes, (each) => (each.side === side ? wholePoints(-each.cost) : 0)),
    luck: wholePoints(sides[side].luck),
  }));
  const side = sides.blue.unplaced >= sides.red.unplaced ? 'blue' : 'red';
  const [own, other] = [known[side], known[opponentOf(side)]];
  // The side with less unexplained error keeps its share, which may cancel its mistakes but no more.
  const theirs = Math.min(wholePoints(-sides[opponentOf(side)].unplaced), Math.abs(other.mistakes));
  const explained = own.start + own.corrections + own.mistakes + own.luck - other.mistakes - other.luck;
  const rest = chanceOf(side, result) - explained + theirs;
  return bySide((each) => ({ ...known[each], unexplained: each === side ? rest : theirs }));
}
