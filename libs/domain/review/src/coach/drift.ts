import { groupBy, sumOf, type Game } from '@sandtable/battle';
import type { Chronicle } from '../analysis/chronicle';
import type { Coaching } from './coach-shapes';
import type { Step } from './line';

/** Where the chances moved for no reason that luck gives. All of it is what blue gained. */
export interface Drift {
  /** By turn, and without what the named mistakes account for. */
  turns: Map<number, number>;
  /** What all the attacks and defences were worth on average dice. */
  fighting: number;
}

/** `luck` is what the dice of each step did for blue. Corrections and a concession are told apart. */
export function driftOf<G extends Game>(
  steps: readonly Step<G>[],
  luck: readonly number[],
  { chances, mistakes }: Pick<Coaching, 'chances' | 'mistakes'>,
  { facts, turns }: Chronicle<G>,
): Drift {
  const changes = steps.flatMap(({ entry: { seq, seat, order } }, index) => {
    const gain = (chances[index + 1]?.blue ?? 0) - (chances[index]?.blue ?? 0) - (luck[index] ?? 0);
    const turn = turns.find(({ to }) => to >= seq)?.turn ?? 0;
    return seat === 'umpire' || order.type === 'Concede' ? [] : [{ seq, turn, gain }];
  });
  const named = mistakes.map(({ turn, side, cost }) => ({ turn, gain: side === 'blue' ? cost : -cost }));
  const fought = new Set(
    facts.flatMap((fact) =>
      fact.type === 'Rolled' && ['attack', 'defence'].includes(fact.kind) ? fact.seq : [],
    ),
  );
  const byTurn = groupBy([...changes, ...named], ({ turn }) => turn);
  return {
    turns: new Map(Array.from(byTurn, ([turn, own]) => [turn, sumOf(own, ({ gain }) => gain)])),
    fighting: sumOf(changes, ({ seq, gain }) => (fought.has(seq) ? gain : 0)),
  };
}

const LONGEST_STRETCH = 3;

/** The few turns in a row in which blue gained most, or lost most if `sign` is -1. */
export function steepestStretch({ turns }: Drift, sign: number): string | undefined {
  const stretches = [...turns.keys()].flatMap((from) => {
    let gain = 0;
    return Array.from({ length: LONGEST_STRETCH }, (_, more) => {
      gain += sign * (turns.get(from + more) ?? -Infinity * sign);
      return { from, to: from + more, gain };
    });
  });
  const [best] = stretches.filter(({ from, gain }) => from > 0 && gain > 0).sort((a, b) => b.gain - a.gain);
  if (!best) return undefined;
  const { from, to } = best;
  return from === to ? `turn ${from}` : `turns ${from} ${to === from + 1 ? 'and' : 'to'} ${to}`;
}
