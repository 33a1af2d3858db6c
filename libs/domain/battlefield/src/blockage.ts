import { shapeOf } from './bases';
import { distanceToEdge, EDGES, type Edge } from './edges';
import { featuresAlong, featuresOf, sidesAlong, type Feature } from './features';
import { along, type MovementRules } from './going';
import { firstWhere } from './lengths';
import { passagesAlong, type Passage } from './passages';
import { legsOf, type Leg, type Path } from './paths';
import { pointBetween, type Point } from './points';
import { distanceBetweenSegments, distanceToSegment } from './polygons';
import { groundProblem, widthOf } from './room';
import { baseShape, extent, outerRadius, pointShape, separation, TOUCHING, type Shape } from './shapes';
import type { Base, Piece, Table, Terrain } from './table';

/** What stops a path, and how far along it. */
export type Blockage =
  | { readonly by: 'terrain'; readonly terrain: Terrain; readonly at: number }
  | { readonly by: 'enemy'; readonly piece: string; readonly at: number }
  | { readonly by: 'edge'; readonly edge: Edge; readonly at: number };

/**
 * The first thing in the way. The base faces the way of travel, and needs room for its width between terrain and edges.
 * If it is given a facing to keep, it needs room for all of itself.
 */
export function firstBlockage(
  table: Table,
  mover: Piece,
  legs: readonly Leg[],
  rules: MovementRules,
  facing?: number,
): Blockage | null {
  const barriers = featuresOf(table, rules.impassable);
  const base = facing === undefined ? widthOf(mover.base) : mover.base;
  for (const leg of legs) {
    const found = firstOf([
      ...groundAcross(table, barriers, leg, base, facing ?? 0),
      ...enemiesAcross(table, mover, leg, facing ?? leg.facing),
    ]);
    if (found) return found;
  }
  return null;
}

/** The first enemy that a path runs into, whatever the ground. */
export function enemyInTheWay(table: Table, mover: Piece, path: Path): (Blockage & { by: 'enemy' }) | null {
  return firstOf(legsOf(mover.pose, path).flatMap((leg) => enemiesAcross(table, mover, leg, leg.facing)));
}

function firstOf<Found extends Blockage>(found: Found[]): Found | null {
  return found.reduce<Found | null>((first, next) => (first && first.at <= next.at ? first : next), null);
}

/** Where a line first meets impassable terrain, other than what it sets out from. */
export function firstEntry(barriers: readonly Feature[], from: Point, to: Point): Passage | undefined {
  return passagesAlong(barriers, from, to).find((passage) => passage.from > 0);
}

function groundAcross(
  table: Table,
  barriers: readonly Feature[],
  leg: Leg,
  base: Base,
  facing: number,
): Blockage[] {
  const entry = firstEntry(barriers, leg.from, leg.to);
  const found: Blockage[] = entry
    ? [{ by: 'terrain', terrain: entry.terrain, at: along(leg, entry.from) }]
    : [];
  const start = baseShape(base, leg.from, facing);
  // A piece that has been left where it does not fit must be able to get out, so only its centre is judged.
  if (groundProblem(table, barriers, start))
    return [...found, ...edgesAcross(table, leg, pointShape(leg.from))];

  const reach = outerRadius(base) + 1;
  const open = { from: leg.from, to: pointBetween(leg.from, leg.to, entry?.from ?? 1) };
  for (const barrier of featuresAlong(barriers, open.from, open.to, reach)) {
    for (const side of sidesAlong(barrier, open.from, open.to, reach)) {
      const run =
        distanceBetweenSegments(open, side) < reach ? runToContact(base, leg, facing, side.shape) : null;
      if (run !== null) found.push({ by: 'terrain', terrain: barrier.terrain, at: leg.startsAt + run });
    }
  }
  return [...found, ...edgesAcross(table, leg, start)];
}

function edgesAcross(table: Table, leg: Leg, shape: Shape): Blockage[] {
  const found: Blockage[] = [];
  for (const edge of EDGES) {
    const needed =
      (edge === 'east' || edge === 'west' ? extent(shape, 1, 0) : extent(shape, 0, 1)) - TOUCHING;
    const before = Math.max(0, distanceToEdge(table, leg.from, edge) - needed);
    const after = distanceToEdge(table, leg.to, edge) - needed;
    if (after < 0)
      found.push({
        by: 'edge',
        edge,
        at: leg.startsAt + Math.floor((leg.length * before) / (before - after)),
      });
  }
  return found;
}

function enemiesAcross(table: Table, mover: Piece, leg: Leg, facing: number): (Blockage & { by: 'enemy' })[] {
  const found: (Blockage & { by: 'enemy' })[] = [];
  const moverRadius = outerRadius(mover.base);
  for (const enemy of table.pieces) {
    if (enemy.side === mover.side) continue;
    if (distanceToSegment(leg.from, leg.to, enemy.pose) > moverRadius + outerRadius(enemy.base)) continue;
    const run = runToContact(mover.base, leg, facing, shapeOf(enemy));
    if (run !== null) found.push({ by: 'enemy', piece: enemy.id, at: leg.startsAt + run });
  }
  return found;
}

/** How far a base can go along a leg before it would overlap something; null if it never would. */
function runToContact(base: Base, leg: Leg, facing: number, obstacle: Shape): number | null {
  const { from, to, length } = leg;
  const east = (to.x - from.x) / length;
  const south = (to.y - from.y) / length;
  const gapAt = (run: number): number =>
    separation(baseShape(base, { x: from.x + east * run, y: from.y + south * run }, facing), obstacle);

  // Turning on the spot can swing a corner over a neighbour, which must not stop a piece from leaving.
  if (gapAt(0) < -TOUCHING) {
    if (east * (obstacle.x - from.x) + south * (obstacle.y - from.y) > 0) return 0;
    // It still needs room for its width, or a string of such turns would take it through the neighbour's corner.
    return base.shape === 'round' ? null : runToContact(widthOf(base), leg, facing, obstacle);
  }

  // The gap between convex shapes only falls and then rises, so halving finds both its low point and contact.
  const nearest = firstWhere(0, length, (run) => gapAt(run + 1) >= gapAt(run));
  if (gapAt(nearest) >= -TOUCHING) return null;
  return firstWhere(0, nearest, (run) => gapAt(run) < -TOUCHING) - 1;
}
