import { distance, pieceOf, type Point, type Table } from '@sandtable/battlefield';
import { useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';
import { runAlong, wantsMotion } from '../../../map/motion';
import type { Trace } from './recent';

/** The share of a step that its moves take. Shots and their effects have the rest. */
export const MOVING = 0.5;
/** A longer step than this many entries is a jump, of which only the last entry is acted out. */
const LONGEST_STEP = 12;

/** The traces after this entry are new to the eye. Going back or in a hurry, none is. */
export function useFreshAfter(seq: number, isHurried: boolean): number {
  const [step, setStep] = useState({ from: seq, to: seq });
  if (step.to !== seq) {
    const from = seq - step.to > LONGEST_STEP ? seq - 1 : step.to;
    setStep({ from: isHurried ? seq : from, to: seq });
  }
  return step.from;
}

/** Each piece's moves, joined end to end. */
function routesOf(traces: readonly Trace[]): Map<string, Point[]> {
  const routes = new Map<string, Point[]>();
  for (const { effect } of traces) {
    if (effect.type === 'move')
      routes.set(effect.piece, [...(routes.get(effect.piece) ?? []), ...effect.path]);
  }
  return routes;
}

/** Runs the pieces in `map` along the paths by which they reached the moment `seq`. */
export function useMotion(
  map: RefObject<Element | null>,
  { seq, table, fresh, beat }: { seq: number; table: Table; fresh: readonly Trace[]; beat: number },
): void {
  const start = useEffectEvent((): Animation[] =>
    [...routesOf(fresh)].flatMap(([piece, path]) => {
      const [end, pose] = [path.at(-1), pieceOf(table, piece)?.pose];
      const endsThere = end && pose && distance(end, pose) === 0;
      return endsThere && map.current ? runAlong(map.current, piece, path, beat * MOVING) : [];
    }),
  );
  useLayoutEffect(() => {
    const running = wantsMotion() ? start() : [];
    return () => running.forEach((animation) => animation.cancel());
  }, [seq]);
}
