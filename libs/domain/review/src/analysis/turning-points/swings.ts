import { opponentOf, type BySide, type Side } from '@sandtable/battle';
import type { Passage } from '../chronicle';

/** Within this of level, in points of the balance, nobody leads. A house value. */
export const LEVEL = 2;

export interface Swing {
  passage: Passage;
  side: Side;
  swing: number;
  tookTheLead: boolean;
}

export function leadOf(side: Side, prospects: BySide<number>): number {
  return 100 * (prospects[side] - prospects[opponentOf(side)]);
}

function swingOf(passage: Passage): Swing {
  const side = leadOf('blue', passage.after) > leadOf('blue', passage.before) ? 'blue' : 'red';
  const [before, after] = [leadOf(side, passage.before), leadOf(side, passage.after)];
  return { passage, side, swing: after - before, tookTheLead: before <= LEVEL && after > LEVEL };
}

/** Ground is taken without dice, so it is judged apart from the fighting. */
function goesOn(earlier: Swing, later: Swing): boolean {
  const takesGround = ({ passage }: Swing): boolean => passage.facts.some(({ type }) => type === 'Objective');
  const isSameTurn = earlier.passage.heading.turn === later.passage.heading.turn;
  return isSameTurn && earlier.side === later.side && !takesGround(earlier) && !takesGround(later);
}

/** One side's gains in a turn are one swing while its enemy gains nothing. The misses in between are part of it. */
export function swingsOf(passages: readonly Passage[]): Swing[] {
  const swings: Swing[] = [];
  let between: Passage['facts'] = [];
  for (const passage of passages) {
    const [last, next] = [swings.at(-1), swingOf(passage)];
    if (next.swing === 0) {
      for (const fact of passage.facts) between.push(fact);
      continue;
    }
    if (last && goesOn(last, next)) {
      const facts = [...last.passage.facts, ...between, ...passage.facts];
      swings[swings.length - 1] = swingOf({ ...last.passage, after: passage.after, facts });
    } else {
      swings.push(next);
    }
    between = [];
  }
  return swings;
}
