import { shapeOf } from './bases';
import { distanceToEdge, EDGES, type Edge } from './edges';
import { contains, crossingShares, featuresAlong, featuresOf, type Feature } from './features';
import { along, type MovementRules } from './going';
import { firstWhere } from './lengths';
import type { Leg } from './paths';
import type { Point } from './points';
import { distanceToSegment, stretchesInside } from './polygons';
import { baseShape, outerRadius, separation, TOUCHING } from './shapes';
import type { Piece, Table, Terrain } from './table';

/** What stops a path, and how far along it. */
export type Blockage =
  | { readonly by: 'terrain'; readonly terrain: Terrain; readonly at: number }
  | { readonly by: 'enemy'; readonly piece: string; readonly at: number }
  | { readonly by: 'edge'; readonly edge: Edge; readonly at: number };

/** The first thing in the way. The base faces the way of travel, unless it is given a facing to keep. */
export function firstBlockage(
  table: Table,
  mover: Piece,
  legs: readonly Leg[],
  rules: MovementRules,
  facing?: number,
): Blockage | null {
  for (const leg of legs) {
    const found = [
      ...terrainAcross(table, mover, leg, rules),
      ...enemiesAcross(table, mover, leg, facing ?? leg.facing),
      ...edgesAcross(table, leg),
    ];
    if (found.length > 0) return found.reduce((first, next) => (next.at < first.at ? next : first));
  }
  return null;
}

/**
 * How far along a line it first enters an area or meets a wall, from 0 to 1. A piece that sets out from
 * inside an area may leave it.
 */
export function entryShare(feature: Feature, from: Point, to: Point, setsOutFrom: Point): number | undefined {
  if (!feature.isArea) return crossingShares(feature, from, to)[0];
  const entered = stretchesInside(from, to, feature.points).find(
    (stretch) => stretch.from >= 0 || !contains(feature, setsOutFrom),
  );
  return entered && Math.max(0, entered.from);
}

function terrainAcross(table: Table, mover: Piece, leg: Leg, rules: MovementRules): Blockage[] {
  const found: Blockage[] = [];
  for (const feature of featuresAlong(featuresOf(table, rules.impassable), leg.from, leg.to)) {
    const share = entryShare(feature, leg.from, leg.to, mover.pose);
    if (share !== undefined) found.push({ by: 'terrain', terrain: feature.terrain, at: along(leg, share) });
  }
  return found;
}

function edgesAcross(table: Table, leg: Leg): Blockage[] {
  const found: Blockage[] = [];
  for (const edge of EDGES) {
    const before = Math.max(0, distanceToEdge(table, leg.from, edge));
    const after = distanceToEdge(table, leg.to, edge);
    if (after < 0) found.push({ by: 'edge', edge, at: along(leg, before / (before - after)) });
  }
  return found;
}

function enemiesAcross(table: Table, mover: Piece, leg: Leg, facing: number): Blockage[] {
  const found: Blockage[] = [];
  const moverRadius = outerRadius(mover.base);
  for (const enemy of table.pieces) {
    if (enemy.side === mover.side) continue;
    if (distanceToSegment(leg.from, leg.to, enemy.pose) > moverRadius + outerRadius(enemy.base)) continue;
    const run = runToContact(mover, leg, facing, enemy);
    if (run !== null) found.push({ by: 'enemy', piece: enemy.id, at: leg.startsAt + run });
  }
  return found;
}

/** How far a base can go along a leg before it would overlap another; null if it never would. */
function runToContact(mover: Piece, { from, to, length }: Leg, facing: number, other: Piece): number | null {
  const obstacle = shapeOf(other);
  const east = (to.x - from.x) / length;
  const south = (to.y - from.y) / length;
  const gapAt = (run: number): number =>
    separation(baseShape(mover.base, { x: from.x + east * run, y: from.y + south * run }, facing), obstacle);

  // Turning on the spot can swing a corner over a neighbour, which must not stop a piece from leaving.
  if (gapAt(0) < -TOUCHING)
    return east * (obstacle.x - from.x) + south * (obstacle.y - from.y) > 0 ? 0 : null;

  // The gap between convex shapes only falls and then rises, so halving finds both its low point and contact.
  const nearest = firstWhere(0, length, (run) => gapAt(run + 1) >= gapAt(run));
  if (gapAt(nearest) >= -TOUCHING) return null;
  return firstWhere(0, nearest, (run) => gapAt(run) < -TOUCHING) - 1;
}
