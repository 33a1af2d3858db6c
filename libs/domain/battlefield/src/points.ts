import type * as z from 'zod';
import { inches, whole } from './lengths';
import type { pointSchema, poseSchema } from './point-schemas';

/** Small enough that every cross product of coordinates is an exact integer. */
export const MAX_LENGTH = inches(1000);
export type Point = z.infer<typeof pointSchema>;
export type Pose = z.infer<typeof poseSchema>;

export function exactDistance(from: Point, to: Point): number {
  const east = to.x - from.x;
  const south = to.y - from.y;
  return Math.sqrt(east * east + south * south);
}

export function distance(from: Point, to: Point): number {
  return whole(exactDistance(from, to));
}

export function wholePoint(x: number, y: number): Point {
  return { x: whole(x), y: whole(y) };
}

/** The step is rounded, not the sum, so that a mirrored step ends on the mirrored point. */
export function shifted({ x, y }: Point, east: number, south: number): Point {
  return wholePoint(x + whole(east), y + whole(south));
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The whole point that lies a share of the way along a line: 0 is its start and 1 its end. */
export function pointBetween(from: Point, to: Point, share: number): Point {
  return shifted(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

/** Positive when the point is to the right of someone walking the line, and zero when it is on the line. */
export function sideOf(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}
