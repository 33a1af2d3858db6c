import type * as z from 'zod';
import type { Side } from '../contract/seats';
import type { countableSchema, countedSchema, modifierSchema, rollSchema } from './roll-schemas';

export type Modifier = z.infer<typeof modifierSchema>;
export type Roll = z.infer<typeof rollSchema>;
export type Countable = z.infer<typeof countableSchema>;
/** How a handful fell: every face, or only what was counted. */
export type Fall = number[] | z.infer<typeof countedSchema>;
export type Die = Roll['die'];

export interface RollRequest {
  side: Side;
  purpose: string;
  die: Die;
  count: number;
  modifiers?: Modifier[];
  needs?: { test: Exclude<Roll['test'], 'none'>; target: number };
  /** A secret roll has a stream of its own, so that open rolls fall the same with or without it. */
  secret?: boolean;
  /** Who types a secret roll in at a real table, if not `side`: the one whose secret it is. */
  keeper?: Side;
  /** All that the rule reads from the dice, so that a player may give only that. With `needs`, the successes come first. */
  counts?(): Countable[];
}

export interface Dice {
  roll(request: RollRequest): Roll;
}

export function passes(face: number, { test, target }: Pick<Roll, 'test' | 'target'>): boolean {
  if (target === null || test === 'none') return false;
  if (test === 'atLeast') return face >= target;
  return test === 'atMost' ? face <= target : face < target;
}

/** "5 or more". Null when the faces are simply read. */
export function needInWords({ test, target }: Pick<Roll, 'test' | 'target'>): string | null {
  if (target === null || test === 'none') return null;
  return { atLeast: `${target} or more`, atMost: `${target} or less`, below: `under ${target}` }[test];
}

export function totalOf(roll: Roll): number {
  return roll.faces.reduce((sum, face) => sum + face, 0);
}

/** Dice that fall as `fallFor` says, which is never asked about an empty handful. */
export function diceFrom(fallFor: (request: RollRequest) => Fall): Dice {
  return {
    roll(request): Roll {
      const { side, purpose, die, count, modifiers = [] } = request;
      const needs = request.needs ?? { test: 'none', target: null };
      const faces = count > 0 ? fallFor(request) : [];
      if (!Array.isArray(faces)) {
        const successes = (request.needs && faces.counts[0]?.dice) ?? 0;
        return { side, purpose, die, modifiers, ...needs, faces: [], counted: faces, successes };
      }
      const successes = faces.filter((face) => passes(face, needs)).length;
      return { side, purpose, die, modifiers, ...needs, faces, successes };
    },
  };
}
