import { advance } from './bearings';
import { shifted, type Point } from './points';
import { pointInPolygon, sidesOf } from './polygons';
import {
  baseShape,
  collide,
  extent,
  outerRadius,
  pointShape,
  stripShape,
  TOUCHING,
  wholeGap,
  type Shape,
} from './shapes';
import type { Piece } from './table';

const ROUND_OUTLINE_CORNERS = 24;

export function shapeOf({ base, pose }: Piece): Shape {
  return baseShape(base, pose, pose.facing);
}

/** The corners of a base, clockwise from its front left; for a round base, points on its rim. */
export function outlineOf(piece: Piece): Point[] {
  const { aheadX, aheadY, halfWidth, halfLength, radius } = shapeOf(piece);
  if (piece.base.shape === 'round') {
    return Array.from({ length: ROUND_OUTLINE_CORNERS }, (_, index) =>
      advance(piece.pose, piece.pose.facing + (index * 360) / ROUND_OUTLINE_CORNERS, radius),
    );
  }
  const corner = (ahead: number, right: number): Point =>
    shifted(piece.pose, aheadX * ahead - aheadY * right, aheadY * ahead + aheadX * right);
  return [
    corner(halfLength, -halfWidth),
    corner(halfLength, halfWidth),
    corner(-halfLength, halfWidth),
    corner(-halfLength, -halfWidth),
  ];
}

/** The shortest gap between two bases; 0 if they touch or overlap. */
export function gap(a: Piece, b: Piece): number {
  return wholeGap(shapeOf(a), shapeOf(b));
}

export function gapToPoint(piece: Piece, point: Point): number {
  return wholeGap(shapeOf(piece), pointShape(point));
}

/** Bases that only touch do not overlap. */
export function overlaps(a: Piece, b: Piece): boolean {
  const apart = Math.max(Math.abs(a.pose.x - b.pose.x), Math.abs(a.pose.y - b.pose.y));
  return apart < outerRadius(a.base) + outerRadius(b.base) && collide(shapeOf(a), shapeOf(b));
}

/** Whether the whole base is inside a polygon. */
export function isInside(piece: Piece, polygon: readonly Point[]): boolean {
  const shape = shapeOf(piece);
  return (
    pointInPolygon(piece.pose, polygon) &&
    !sidesOf(polygon).some(({ from, to }) => collide(shape, stripShape(from, to, 0)))
  );
}

/** Whether all of `piece` is behind the line along the front edge of `target`: on its flank or rear. */
export function isBehindFrontEdge(piece: Piece, target: Piece): boolean {
  const front = shapeOf(target);
  return furthestAhead(front, shapeOf(piece)) <= front.halfLength + front.radius + TOUCHING;
}

/** Whether `piece` has `target` in its own front 180 degrees: some of it is ahead of the centre of `piece`. */
export function isInFrontArc(piece: Piece, target: Piece): boolean {
  return furthestAhead(shapeOf(piece), shapeOf(target)) > TOUCHING;
}

function furthestAhead({ x, y, aheadX, aheadY }: Shape, other: Shape): number {
  return (other.x - x) * aheadX + (other.y - y) * aheadY + extent(other, aheadX, aheadY);
}
