import { firstRefusal, idsOf, type Refusal, type Side } from '@sandtable/battle';
import {
  bearingTo,
  clamp,
  distanceToEdge,
  formatInches,
  inches,
  onlyPieces,
  outlineOf,
  standingProblem,
  terrainNear,
  withPiece,
  withPose,
  type Edge,
  type Piece,
  type Point,
  type Pose,
  type Table,
  type TerrainKind,
} from '@sandtable/battlefield';
import { unitsOnTable } from '../rules/forces';
import { refuse } from '../rules/refusals';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import type { Placement } from '../schemas/terms';
import { GOING, groundOf, NEXT_TO, pieceFor, placeProblem } from './ground';

const CONCEALING: readonly TerrainKind[] = ['woods', 'hedge', 'building', 'wall', 'lowWall'];
const ENTRY_STEP = inches(0.5);

export function canHideAt(table: Table, piece: Piece): boolean {
  return terrainNear(table, piece, NEXT_TO).some(({ kind }) => CONCEALING.includes(kind));
}

export function placements(state: State, units: Unit[]): Placement[] {
  return units.map((unit) => ({ unit: unit.id, pose: pieceFor(state, unit).pose }));
}

export function deploymentProblem(state: State, unit: Unit): Refusal | undefined {
  const { table, deploymentZones } = groundOf(state);
  const piece = pieceFor(state, unit);
  const furthestIn = (points: Point[]): number =>
    Math.max(...points.map((point) => distanceToEdge(table, point, state.armies[unit.side].edge)));
  const reach = furthestIn(outlineOf(piece));
  const depth = furthestIn(deploymentZones.find(({ id }) => id === unit.side)?.outline ?? []);
  if (reach > depth) {
    return refuse(
      'outside-zone',
      'deployment',
      `${unit.name} reaches ${formatInches(reach)} from its table edge; the zone is ${formatInches(depth)} deep.`,
    );
  }
  const friendsOnly = onlyPieces(table, ({ side }) => side === unit.side);
  const problem = placeProblem(state, friendsOnly, unit, piece.pose);
  if (problem) return refuse('cannot-stand', 'deployment', problem);
  if (!unit.hidden || canHideAt(table, piece)) return undefined;
  return refuse(
    'nowhere-to-hide',
    'hidden-units',
    `${unit.name} must be within ${formatInches(NEXT_TO)} of woods, a hedge, a wall or a building to hide.`,
  );
}

export function deployment(
  state: State,
  side: Side,
  changes: OrderOf<'Deploy'>['units'],
): { placements: Placement[]; hidden: string[] } | Refusal {
  const ground = groundOf(state);
  const table = changes.reduce(
    (moved, { unit, pose }) => (pose ? withPose(moved, unit, pose) : moved),
    ground.table,
  );
  const placed = { ...state, ground: { ...ground, table } };
  const units = unitsOnTable(state, side).map((unit) => ({
    ...unit,
    hidden:
      changes.find((change) => change.unit === unit.id)?.hidden ??
      (unit.hidden && canHideAt(table, pieceFor(placed, unit))),
  }));
  const refusal = firstRefusal(units, (unit) => deploymentProblem(placed, unit));
  return (
    refusal ?? { placements: placements(placed, units), hidden: idsOf(units.filter((unit) => unit.hidden)) }
  );
}

/** The place on an edge that is nearest to `near`, of those that will do for a base with its back to the edge. */
function poseOnEdge(
  table: Table,
  edge: Edge,
  { profile: { base } }: Unit,
  near: Point,
  willDo: (pose: Pose) => boolean,
): Pose | undefined {
  const runsAcross = edge === 'north' || edge === 'south';
  const [span, breadth, wanted] = runsAcross
    ? [table.width, table.depth, near.x]
    : [table.depth, table.width, near.y];
  const inset =
    edge === 'north' || edge === 'west' ? Math.ceil(base.length / 2) : breadth - Math.ceil(base.length / 2);
  const facing = (bearingTo(edge) + 180) % 360;
  const steps = Math.floor(span / ENTRY_STEP);
  // Outward both ways from `near`, and of two that are as near, the lower first.
  let below = clamp(Math.floor(wanted / ENTRY_STEP), -1, steps - 1);
  for (let above = below + 1; below >= 0 || above < steps;) {
    const isBelowNext =
      above === steps || (below >= 0 && wanted - below * ENTRY_STEP <= above * ENTRY_STEP - wanted);
    const along = (isBelowNext ? below-- : above++) * ENTRY_STEP;
    const pose = runsAcross ? { x: along, y: inset, facing } : { x: inset, y: along, facing };
    if (willDo(pose)) return pose;
  }
  return undefined;
}

export function entry(state: State, side: Side, units: Unit[], near?: Point): Placement[] | Refusal {
  let { table } = groundOf(state);
  const middle = { x: table.width / 2, y: table.depth / 2 };
  const found: Placement[] = [];
  for (const unit of units) {
    const pieceAt = (pose: Pose): Piece => ({ id: unit.id, side, base: unit.profile.base, pose });
    const pose = poseOnEdge(
      table,
      state.armies[side].edge,
      unit,
      near ?? middle,
      (each) => !standingProblem(table, pieceAt(each), GOING),
    );
    if (!pose)
      return refuse('no-room-to-enter', 'reserves', `There is no room for ${unit.name} on your table edge.`);
    table = withPiece(table, pieceAt(pose));
    found.push({ unit: unit.id, pose });
  }
  return found;
}
