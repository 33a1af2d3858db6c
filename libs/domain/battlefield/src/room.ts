// Whether impassable terrain and the table's edges leave room for a base. Other pieces play no part here.
import type { TableSize } from './edges';
import { contains, mayBeWithin, nextAlong, sidesAlong, type Feature, type Side } from './features';
import { clamp } from './lengths';
import { exactDistance, shifted, type Point } from './points';
import { distanceBetweenSegments, distanceToSegment, nearestShare } from './polygons';
import { baseShape, collide, extent, TOUCHING, type Shape } from './shapes';
import type { Base, Terrain } from './table';

export type GroundProblem = { readonly by: 'edge' } | { readonly by: 'terrain'; readonly terrain: Terrain };

/** The widest circle inside a base. A moving base needs room for this, since it can turn to suit the way. */
export function widthOf({ shape, width, length }: Base): Base {
  return circle(shape === 'round' ? width : Math.min(width, length));
}

function circle(width: number): Base {
  return { shape: 'round', width, length: width };
}

function isOnTable(table: TableSize, shape: Shape): boolean {
  return (
    Math.min(shape.x, table.width - shape.x) >= extent(shape, 1, 0) - TOUCHING &&
    Math.min(shape.y, table.depth - shape.y) >= extent(shape, 0, 1) - TOUCHING
  );
}

export function groundProblem(
  table: TableSize,
  barriers: readonly Feature[],
  shape: Shape,
): GroundProblem | null {
  if (!isOnTable(table, shape)) return { by: 'edge' };
  const reach = shape.halfWidth + shape.halfLength + shape.radius;
  const centre = { x: shape.x, y: shape.y };
  for (const barrier of barriers) {
    if (!mayBeWithin(barrier, centre, reach)) continue;
    if (
      sidesAlong(barrier, centre, centre, reach).some((side) => collide(shape, side.shape)) ||
      contains(barrier, centre)
    ) {
      return { by: 'terrain', terrain: barrier.terrain };
    }
  }
  return null;
}

export function hasRoomAt(
  table: TableSize,
  barriers: readonly Feature[],
  point: Point,
  radius: number,
): boolean {
  return groundProblem(table, barriers, baseShape(circle(radius * 2), point, 0)) === null;
}

/** Whether a circle that has room at both ends of a line has room all along it. */
export function hasRoomAlong(barriers: readonly Feature[], from: Point, to: Point, radius: number): boolean {
  const line = { from, to };
  const isInTheWay = (side: Side): boolean =>
    distanceBetweenSegments(line, side) <= Math.max(0, radius - TOUCHING);
  for (
    let at = nextAlong(barriers, 0, from, to, radius);
    at >= 0;
    at = nextAlong(barriers, at + 1, from, to, radius)
  ) {
    if (sidesAlong(barriers[at] as Feature, from, to, radius).some(isInTheWay)) return false;
  }
  return true;
}

/** Enough to work a circle out of any corner that is not much sharper than a right angle. */
const MOST_PUSHES = 8;

/** A point itself if a circle has room there. Otherwise it is pushed off what is too near, with some to spare. */
export function nearestWithRoom(
  table: TableSize,
  barriers: readonly Feature[],
  wanted: Point,
  radius: number,
  spare: number,
): Point | null {
  const clearance = Math.ceil(radius + spare);
  let point = wanted;
  for (let pushes = 0; !hasRoomAt(table, barriers, point, radius); pushes++) {
    if (pushes === MOST_PUSHES) return null;
    point = {
      x: clamp(point.x, clearance, table.width - clearance),
      y: clamp(point.y, clearance, table.depth - clearance),
    };
    const side = nearestSide(barriers, point, radius);
    if (side) point = pushedOff(side, point, clearance);
  }
  return point;
}

function nearestSide(barriers: readonly Feature[], point: Point, within: number): Side | undefined {
  let nearest: Side | undefined;
  let least = within;
  for (const barrier of barriers.filter((each) => mayBeWithin(each, point, within))) {
    for (const side of sidesAlong(barrier, point, point, within)) {
      const away = distanceToSegment(side.from, side.to, point);
      if (away < least) [nearest, least] = [side, away];
    }
  }
  return nearest;
}

/** A point on the side itself has no way off, and stays. */
function pushedOff({ from, to }: Side, point: Point, clearance: number): Point {
  const share = nearestShare(from, to, point);
  const foot = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  const away = exactDistance(foot, point);
  if (away === 0) return point;
  const stretch = clearance / away - 1;
  return shifted(point, (point.x - foot.x) * stretch, (point.y - foot.y) * stretch);
}
