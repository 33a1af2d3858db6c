import {
  bySide,
  counted,
  opponentOf,
  rollKindSchema,
  SIDES,
  sumOf,
  worthsOf,
  type BySide,
  type Side,
} from '@sandtable/battle';
import { factsOfType, type Chronicle, type DatedFact } from '../chronicle';
import { rounded } from '../numbers';
import type { SeriesPoint } from '../shapes';
import { meanOf, standingOf, type ScoredDie } from './distribution';
import type { KindLuck, Luck, SideLuck } from './luck-shapes';

type Rolled = DatedFact<'Rolled'>;

/** Worths come in sixths, so that totals are whole numbers and a tie is exactly a tie. */
const SIXTHS = 6;

/** A side counts as favoured when an edge so large has this chance, or less. A house value. */
const FAVOURED = 0.15;

/** A die that could not have fallen better or worse, such as a shot with no chance, is no test of luck. */
function diceOf({ roll, worth }: Rolled, sign = 1): ScoredDie[] {
  const scores = worth.map((each) => sign * Math.round(each * SIXTHS));
  if (scores.every((score) => score === scores[0])) return [];
  return worthsOf({ roll, worth }).map((each) => ({ scores, score: sign * Math.round(each * SIXTHS) }));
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

/** The chance that one side's results, less the other's, come out at least as they did. Null with no dice. */
export function chanceOfEdge(rolls: readonly Rolled[], side: Side): number | null {
  const dice = rolls.flatMap((roll) => diceOf(roll, roll.side === side ? 1 : -1));
  return dice.length === 0 ? null : rounded(standingOf(dice).atLeast, 6);
}

export function oneIn(chance: number): string {
  const times = 1 / chance;
  if (times >= 995) return 'at most 1 time in 1,000';
  return `about 1 time in ${Number(times.toPrecision(times < 10 ? 1 : 2))}`;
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
  const places = expected < 20 ? 1 : 0;
  const successes = counted(rounded(actual, places), 'success', 'successes');
  const sentence =
    dice === 0
      ? `${name} rolled no dice that count towards luck.`
      : `${name} had ${verdictOn(percentile)} dice: ${successes} against ${rounded(expected, places)} expected, ${comparison} of players who make the same rolls.`;
  return { ...tally, sentence, kinds };
}

function curveOf(rolls: readonly Rolled[], { readings }: Chronicle): SeriesPoint[] {
  const points = readings.slice(0, 1).map(({ seq, turn }) => ({ seq, turn, blue: 0, red: 0 }));
  const running = bySide(() => 0);
  for (const roll of rolls) {
    running[roll.side] += sumOf(diceOf(roll), ({ score, scores }) => score - meanOf(scores)) / SIXTHS;
    if (points.at(-1)?.seq === roll.seq) points.pop();
    points.push({ seq: roll.seq, turn: roll.turn, ...bySide((side) => rounded(running[side])) });
  }
  return points;
}

function compared(
  rolls: readonly Rolled[],
  names: BySide<string>,
  winner?: Side | null,
): Pick<Luck, 'favoured' | 'sentence'> {
  for (const side of SIDES) {
    const chance = chanceOfEdge(rolls, side) ?? 1;
    if (chance > FAVOURED) continue;
    const upshot = winner === opponentOf(side) ? `, yet ${names[winner]} won` : '';
    const { actual, expected } = tallyOf(rolls.filter((roll) => roll.side === side));
    const edge = actual < expected ? 'suffered less from the dice' : 'had the better of the dice';
    return {
      favoured: side,
      sentence: `${names[side]} ${edge} (an edge that large comes ${oneIn(chance)})${upshot}.`,
    };
  }
  return { favoured: null, sentence: 'Neither side had clearly the better of the dice.' };
}

export function luckOf(chronicle: Chronicle, names: BySide<string>): Luck {
  const rolls = factsOfType(chronicle.facts, 'Rolled');
  return {
    ...bySide((side) =>
      sideLuckOf(
        rolls.filter((roll) => roll.side === side),
        names[side],
      ),
    ),
    ...compared(rolls, names, chronicle.last.result?.winner),
    curve: curveOf(rolls, chronicle),
  };
}
