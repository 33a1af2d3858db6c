import { clamp } from './lengths';
import { exactDistance, sideOf, wholePoint, type Point } from './points';

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** A part of a line or a path, between two measures along it. */
export interface Stretch {
  from: number;
  to: number;
}

export function segmentsOfLine(points: readonly Point[]): Segment[] {
  return points.slice(1).map((to, index) => ({ from: points[index] ?? to, to }));
}

export function sidesOf(polygon: readonly Point[]): Segment[] {
  return segmentsOfLine([...polygon, ...polygon.slice(0, 1)]);
}

/** How far along a segment its nearest point is, from 0 to 1. */
export function nearestShare(from: Point, to: Point, point: Point): number {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const squared = east * east + south * south;
  return squared === 0 ? 0 : clamp(((point.x - from.x) * east + (point.y - from.y) * south) / squared, 0, 1);
}

export function distanceToSegment(from: Point, to: Point, point: Point): number {
  const share = nearestShare(from, to, point);
  return exactDistance(point, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
}

/** How far along the line from `from` to `to` it meets a segment, from 0 to 1. Parallels never meet. */
export function crossingShare(from: Point, to: Point, segment: Segment): number | null {
  if (sideOf(from, to, segment.from) * sideOf(from, to, segment.to) > 0) return null;
  const before = sideOf(segment.from, segment.to, from);
  const after = sideOf(segment.from, segment.to, to);
  return before * after > 0 || before === after ? null : before / (before - after);
}

/** A point on the boundary is inside. */
export function pointInPolygon(point: Point, polygon: readonly Point[]): boolean {
  let inside = false;
  let from = polygon.at(-1) ?? point;
  for (const to of polygon) {
    const side = sideOf(from, to, point);
    if (side === 0 && isBetween(from, to, point)) return true;
    if (from.y > point.y !== to.y > point.y && side > 0 === to.y > from.y) inside = !inside;
    from = to;
  }
  return inside;
}

function isBetween(from: Point, to: Point, point: Point): boolean {
  return (from.x - point.x) * (to.x - point.x) + (from.y - point.y) * (to.y - point.y) <= 0;
}

/**
 * The stretches of a line that lie in a polygon, in order, as shares of its length. They are not cut
 * short: one that begins below 0 holds the line's start, and one that ends above 1 holds its end.
 */
export function stretchesInside(from: Point, to: Point, polygon: readonly Point[]): Stretch[] {
  const shares: number[] = [];
  let previous = polygon.at(-1) ?? from;
  let wasRight = sideOf(from, to, previous) > 0;
  for (const corner of polygon) {
    const isRight = sideOf(from, to, corner) > 0;
    if (isRight !== wasRight) {
      const before = sideOf(previous, corner, from);
      insertInOrder(shares, before / (before - sideOf(previous, corner, to)));
    }
    previous = corner;
    wasRight = isRight;
  }
  const stretches: Stretch[] = [];
  for (let index = 0; index < shares.length; index += 2) {
    const enters = shares[index] ?? 0;
    const leaves = shares[index + 1] ?? 0;
    if (enters < leaves && enters < 1 && leaves > 0) stretches.push({ from: enters, to: leaves });
  }
  return stretches;
}

/** Much quicker than Array.sort for the two or four crossings that a line usually has. */
function insertInOrder(values: number[], value: number): void {
  let index = values.length;
  for (; index > 0 && (values[index - 1] ?? 0) > value; index--) values[index] = values[index - 1] ?? 0;
  values[index] = value;
}

/** The centre of gravity, which may lie outside a concave polygon. With no area, the mean of the points. */
export function centreOf(polygon: readonly Point[]): Point {
  const sides = sidesOf(polygon);
  const hasArea = sides.reduce((sum, side) => sum + sweptArea(side), 0) !== 0;
  let x = 0;
  let y = 0;
  let total = 0;
  for (const side of sides) {
    const weight = hasArea ? sweptArea(side) : 1;
    x += (side.from.x + side.to.x) * weight;
    y += (side.from.y + side.to.y) * weight;
    total += weight * (hasArea ? 3 : 2);
  }
  return total === 0 ? { x: 0, y: 0 } : wholePoint(x / total, y / total);
}

function sweptArea({ from, to }: Segment): number {
  return from.x * to.y - to.x * from.y;
}

export function isFlat(polygon: readonly Point[]): boolean {
  const [first, second] = polygon;
  return !first || !second || polygon.every((point) => sideOf(first, second, point) === 0);
}

/** Whether two polygons share any ground, if only a point of their boundaries. */
export function polygonsMeet(a: readonly Point[], b: readonly Point[]): boolean {
  const others = sidesOf(b);
  return (
    a.some((corner) => pointInPolygon(corner, b)) ||
    b.some((corner) => pointInPolygon(corner, a)) ||
    sidesOf(a).some(({ from, to }) => others.some((other) => crossingShare(from, to, other) !== null))
  );
}

/** Whether two sides that are not neighbours cross or touch. */
export function crossesItself(polygon: readonly Point[]): boolean {
  const sides = sidesOf(polygon);
  return sides.some(({ from, to }, index) =>
    sides
      .slice(index + 2, index === 0 ? -1 : undefined)
      .some((other) => crossingShare(from, to, other) !== null),
  );
}
