import { bySide, FACES, opponentOf, rollKindSchema, type BySide, type Side } from '@sandtable/battle';
import { factsOfType, type Chronicle, type DatedFact } from '../chronicle';
import { rounded, sum } from '../numbers';
import type { SeriesPoint } from '../shapes';
import { meanOf, standingOf, type ScoredDie } from './distribution';
import type { KindLuck, Luck, SideLuck } from './luck-shapes';

type Rolled = DatedFact<'Rolled'>;

/** Worths come in sixths, so that totals are whole numbers and a tie is exactly a tie. */
const SIXTHS = 6;

/** A side counts as favoured when dice so one-sided come its way in one battle in five, or fewer. */
const FAVOURED = 80;

/** A die that could not have fallen better or worse, such as a shot with no chance, is no test of luck. */
function diceOf({ roll, worth }: Rolled, sign = 1): ScoredDie[] {
  const scores = worth.map((each) => sign * Math.round(each * SIXTHS));
  if (scores.every((score) => score === scores[0])) return [];
  return roll.faces.map((face) => ({ scores, score: scores[face - FACES[roll.die].lowest] ?? 0 }));
}

function tallyOf(rolls: readonly Rolled[]): Omit<KindLuck, 'kind'> & { deviation: number } {
  const dice = rolls.flatMap((roll) => diceOf(roll));
  const { expected, actual, deviation, rank } = standingOf(dice);
  const [inResults, percentile] = [(sixths: number): number => rounded(sixths / SIXTHS), rounded(100 * rank)];
  return {
    dice: dice.length,
    expected: inResults(expected),
    actual: inResults(actual),
    deviation: inResults(deviation),
    percentile,
  };
}

/** The percentile of one side's results less the other's. Null with no dice that mattered. */
export function netPercentile(rolls: readonly Rolled[], side: Side): number | null {
  const dice = rolls.flatMap((roll) => diceOf(roll, roll.side === side ? 1 : -1));
  return dice.length === 0 ? null : rounded(100 * standingOf(dice).rank);
}

/** "1 time in 8", for a share of the time given as a percentage. */
export function oneIn(percentage: number): string {
  const times = 100 / percentage;
  return times > 1000
    ? 'less than 1 time in 1,000'
    : `about 1 time in ${Number(times.toPrecision(times < 10 ? 1 : 2)).toLocaleString('en')}`;
}

function verdictOn(percentile: number): string {
  const extremity = Math.abs(percentile - 50);
  if (extremity < 20) return 'ordinary';
  return `${extremity < 35 ? 'fairly ' : extremity < 47 ? '' : 'very '}${percentile > 50 ? 'good' : 'poor'}`;
}

function sideLuckOf(rolls: readonly Rolled[], name: string): SideLuck {
  const tally = tallyOf(rolls);
  const { dice, actual, expected, percentile } = tally;
  const kinds = rollKindSchema.options.flatMap((kind) => {
    const { deviation, ...own } = tallyOf(rolls.filter((roll) => roll.kind === kind));
    return own.dice > 0 ? [{ kind, ...own }] : [];
  });
  const shown = Math.min(99, Math.max(1, Math.round(percentile)));
  const comparison = percentile >= 50 ? `luckier than ${shown}%` : `unluckier than ${100 - shown}%`;
  const sentence =
    dice === 0
      ? `${name} rolled no dice that count towards luck.`
      : `${name} had ${verdictOn(percentile)} dice: ${rounded(actual, 1)} good results against ${rounded(expected, 1)} expected, ${comparison} of players who make the same rolls.`;
  return { ...tally, sentence, kinds };
}

function curveOf(rolls: readonly Rolled[], { readings }: Chronicle): SeriesPoint[] {
  const points = readings.slice(0, 1).map(({ seq, turn }) => ({ seq, turn, blue: 0, red: 0 }));
  const running = bySide(() => 0);
  for (const roll of rolls) {
    running[roll.side] += sum(diceOf(roll), ({ score, scores }) => score - meanOf(scores)) / SIXTHS;
    if (points.at(-1)?.seq === roll.seq) points.pop();
    points.push({ seq: roll.seq, turn: roll.turn, ...bySide((side) => rounded(running[side])) });
  }
  return points;
}

function comparison(
  favoured: Side | null,
  percentile: number,
  names: BySide<string>,
  winner?: Side | null,
): string {
  if (!favoured) return 'Neither side had clearly the better of the dice.';
  const rarity = `an edge that large comes ${oneIn(Math.min(percentile, 100 - percentile))}`;
  const upshot = winner === opponentOf(favoured) ? `, yet ${names[winner]} won` : '';
  return `${names[favoured]} had the better of the dice (${rarity})${upshot}.`;
}

export function luckOf(chronicle: Chronicle, names: BySide<string>): Luck {
  const rolls = factsOfType(chronicle.facts, 'Rolled');
  const forBlue = netPercentile(rolls, 'blue') ?? 50;
  const favoured = forBlue >= FAVOURED ? 'blue' : 100 - forBlue >= FAVOURED ? 'red' : null;
  return {
    ...bySide((side) =>
      sideLuckOf(
        rolls.filter((roll) => roll.side === side),
        names[side],
      ),
    ),
    favoured,
    sentence: comparison(favoured, forBlue, names, chronicle.last.result?.winner),
    curve: curveOf(rolls, chronicle),
  };
}
