import { sumOf } from '@sandtable/battle';
import { firstBlockage, type Blockage } from './blockage';
import { costUpTo, crossingsAlong, goingAlong, type Crossing, type Going, type MovementRules } from './going';
import { firstWhere } from './lengths';
import { legsOf, lengthOf, pathUpTo, type Leg, type Path } from './paths';
import { exactDistance } from './points';
import type { Piece, Table } from './table';

/** Length, cost and crossings are those of the whole path, even if it is blocked. */
export interface Survey {
  readonly length: number;
  readonly cost: number;
  readonly crossings: Crossing[];
  readonly blocked: Blockage | null;
}

/** Legs are rounded one by one. What that saves is charged, or many short ones would go further than one long one. */
function costOf(legs: readonly Leg[], going: readonly Going[]): number {
  const saved = sumOf(legs, ({ from, to, length }) => exactDistance(from, to) - length);
  return costUpTo(going, Infinity) + Math.max(0, Math.floor(saved));
}

/** What a piece meets on a path. Whether it may stop at the end is a question for `standingProblem`. */
export function survey(table: Table, piece: Piece, path: Path, rules: MovementRules): Survey {
  const legs = legsOf(piece.pose, path);
  const length = lengthOf(legs);
  const going = goingAlong(table, legs, rules);
  return {
    length,
    cost: costOf(legs, going),
    crossings: crossingsAlong(table, legs, going, rules),
    blocked: firstBlockage(table, piece, legs, rules),
  };
}

/** The distance along a path that a budget of cost buys, whatever may block the way. */
export function reach(table: Table, piece: Piece, path: Path, rules: MovementRules, budget: number): number {
  const legs = legsOf(piece.pose, path);
  const length = lengthOf(legs);
  const going = goingAlong(table, legs, rules);
  if (costOf(legs, going) <= budget) return length;

  const costIfCut = (at: number): number => {
    const cut = legsOf(piece.pose, pathUpTo(piece.pose, path, at));
    return costOf(cut, goingAlong(table, cut, rules));
  };
  let at = firstWhere(1, length, (further) => costUpTo(going, further) > budget) - 1;
  // Cutting a path rounds its last waypoint, and the cut path must still be within the budget.
  while (at > 0 && costIfCut(at) > budget) at--;
  return at;
}
