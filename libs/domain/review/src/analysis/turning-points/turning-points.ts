import type { BySide, Side } from '@sandtable/battle';
import { factsOfType, type Chronicle, type Passage } from '../chronicle';
import { netPercentile } from '../luck/luck';
import { rounded } from '../numbers';
import type { Cast } from '../timeline/cast';
import { storyOf } from './story';
import type { TurningPoint } from './turning-point-shapes';

export const MOST_TURNING_POINTS = 5;

/** In points of the balance. All of these are house values. */
const LEAST_SWING = 4;
/** A swing that is dwarfed by the battle's largest is not remembered. */
const LEAST_SHARE_OF_LARGEST = 1 / 3;
/** Taking the lead counts as this much more of a swing. */
const FOR_THE_LEAD = 1.5;
/** Within this of level, nobody leads. */
const LEVEL = 2;
/** Percentiles of the passage's dice: below the first it was the plan, and from the second the dice. */
const [HELPED, DECIDED] = [75, 90];

interface Swing {
  passage: Passage;
  side: Side;
  swing: number;
  tookTheLead: boolean;
  weight: number;
}

function swingOf(passage: Passage): Swing {
  const leadOf = ({ blue, red }: BySide<number>): number => 100 * (blue - red);
  const [before, after] = [leadOf(passage.before), leadOf(passage.after)];
  const sign = Math.sign(after - before);
  const tookTheLead = sign * before <= LEVEL && sign * after > LEVEL;
  const swing = Math.abs(after - before);
  return {
    passage,
    side: sign > 0 ? 'blue' : 'red',
    swing,
    tookTheLead,
    weight: swing * (tookTheLead ? FOR_THE_LEAD : 1),
  };
}

function causeOf(percentile: number | null): TurningPoint['cause'] {
  if (percentile === null || percentile < HELPED) return 'plan';
  return percentile < DECIDED ? 'both' : 'dice';
}

/** The method is in docs/review.md. */
export function turningPointsOf({ passages }: Chronicle, cast: Cast, model: string): TurningPoint[] {
  const told = passages
    .map(swingOf)
    .filter(({ swing, passage }) => swing >= LEAST_SWING && passage.heading.turn > 0)
    .flatMap((swing) => {
      const story = storyOf(swing.passage, swing.side, cast, model);
      return story ? [{ ...swing, story }] : [];
    });
  const ranked = told.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_TURNING_POINTS);
  const least = LEAST_SHARE_OF_LARGEST * Math.max(0, ...ranked.map(({ swing }) => swing));

  return told
    .filter((each) => ranked.includes(each) && each.weight >= least)
    .map(({ passage, side, swing, tookTheLead, story }) => {
      const rolls = factsOfType(passage.facts, 'Rolled').filter(({ kind }) => kind !== 'command');
      const percentile = netPercentile(rolls, side);
      const point = { side, tookTheLead, percentile, cause: causeOf(percentile) };
      return {
        ...{
          seq: story.seq,
          turn: passage.heading.turn,
          from: passage.from,
          swing: rounded(swing, 1),
          ...point,
        },
        ...{ pieces: story.pieces, sentence: story.sentence(point) },
      };
    });
}
