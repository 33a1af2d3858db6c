import { counted, type Refusal } from '@sandtable/battle';
import {
  formatInches,
  pathLength,
  posesAlong,
  reach,
  survey,
  type Blockage,
  type Path,
  type Piece,
  type Pose,
  type Table,
} from '@sandtable/battlefield';
import { budgetOf } from '../rules/allowance';
import { unitOf } from '../rules/forces';
import { refuse } from '../rules/refusals';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import type { Allowance, Route } from '../schemas/terms';
import { GOING, pieceFor, placeProblem, tableKnownTo, terrainInWords } from './ground';

const REVERSING_COST = 2;

/** A unit faces the way that it drives, or the other way when it reverses. */
export function posesOnRoute(
  start: Pose,
  { path, reversing }: { path: Path; reversing: boolean },
): (at: number) => Pose {
  const poseAt = posesAlong(start, path);
  return (at) => {
    const pose = poseAt(at);
    return reversing && pose !== start ? { x: pose.x, y: pose.y, facing: (pose.facing + 180) % 360 } : pose;
  };
}

export interface Toll {
  /** Of the allowance, with slow going and reversing counted in. */
  cost: number;
  /** What is left of the allowance after the hedges. */
  budget: number;
  hedges: number;
  blocked: Blockage | null;
  /** Whether the allowance carries the unit beyond the last hedge, and not just up to it. */
  clearsHedges: boolean;
}

export function tollOf(
  table: Table,
  piece: Piece,
  path: Path,
  allowance: Allowance,
  reversing: boolean,
): Toll {
  const { cost, crossings, blocked } = survey(table, piece, path, GOING);
  const rate = reversing ? REVERSING_COST : 1;
  const hedges = crossings.length;
  const budget = budgetOf(allowance, Math.min(hedges, allowance.moves));
  const clearsHedges =
    hedges <= allowance.moves && crossings.every(({ costBefore }) => costBefore * rate < budget);
  return { cost: cost * rate, budget, hedges, blocked, clearsHedges };
}

/** How far along a path an allowance goes. A unit that cannot clear a hedge closes up to it. */
export function furthestAlong(
  table: Table,
  piece: Piece,
  path: Path,
  allowance: Allowance,
  reversing: boolean,
): number {
  const { crossings, blocked, length } = survey(table, piece, path, GOING);
  let furthest = 0;
  for (let hedges = 0; hedges <= Math.min(allowance.moves, crossings.length); hedges++) {
    const budget = Math.floor(budgetOf(allowance, hedges) / (reversing ? REVERSING_COST : 1));
    if (budget <= (crossings[hedges - 1]?.costBefore ?? -1)) break;
    const nextHedge = crossings[hedges];
    furthest = Math.max(
      furthest,
      Math.min(reach(table, piece, path, GOING, budget), nextHedge ? nextHedge.at - 1 : length),
    );
  }
  return Math.max(0, Math.min(furthest, blocked ? blocked.at - 1 : length));
}

function blockageInWords(state: State, blocked: Blockage): string {
  if (blocked.by === 'edge') return 'the edge of the table';
  return blocked.by === 'terrain' ? terrainInWords(blocked.terrain) : unitOf(state, blocked.piece).name;
}

function tollProblem(state: State, { name }: Unit, toll: Toll, { moves }: Allowance): Refusal | undefined {
  const { blocked, hedges, cost, budget } = toll;
  if (blocked)
    return refuse(
      'path-blocked',
      'moving',
      `${name} would run into ${blockageInWords(state, blocked)} after ${formatInches(blocked.at)}.`,
    );
  if (moves === 0 && cost > 0)
    return refuse('no-move-ordered', 'moving', `${name} was given no move, and can only pivot.`);
  if (hedges > moves) {
    return refuse(
      'too-many-hedges',
      'moving',
      `${name} would cross ${counted(hedges, 'hedge')}; ${counted(moves, 'move')} can cross ${moves}.`,
    );
  }
  if (!toll.clearsHedges) {
    return refuse(
      'hedge-not-cleared',
      'moving',
      `Crossing leaves ${name} ${formatInches(budget)}, which does not carry it beyond the hedge. It can close up to it.`,
    );
  }
  if (cost <= budget) return undefined;
  const after = hedges > 0 ? ` after crossing ${counted(hedges, 'hedge')}` : '';
  return refuse(
    'too-far',
    'moving',
    `That path costs ${name} ${formatInches(cost)}; it has ${formatInches(budget)}${after}.`,
  );
}

export function route(
  state: State,
  unit: Unit,
  { path, facing, reversing }: OrderOf<'Move'>,
  allowance: Allowance,
): Route | Refusal {
  const table = tableKnownTo(state, unit.side);
  const piece = pieceFor(state, unit);
  const length = pathLength(piece.pose, path);
  const arrival = posesOnRoute(piece.pose, { path, reversing })(length);
  const end = { x: arrival.x, y: arrival.y, facing: facing ?? arrival.facing };
  if (length === 0 && end.facing === piece.pose.facing)
    return refuse('no-movement', 'moving', `Give ${unit.name} a path or a new facing.`);

  const refusal = tollProblem(state, unit, tollOf(table, piece, path, allowance, reversing), allowance);
  if (refusal) return refusal;
  const problem = placeProblem(state, table, unit, end);
  return problem ? refuse('cannot-stand', 'moving', problem) : { path, facing: end.facing, reversing };
}
