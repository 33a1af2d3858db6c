import * as z from 'zod';
import { inches, whole } from './lengths';

/** Small enough that every cross product of coordinates is an exact integer. */
export const MAX_LENGTH = inches(1000);

const coordinateSchema = z.int().min(-MAX_LENGTH).max(MAX_LENGTH);
const coordinates = {
  x: coordinateSchema.describe('Hundredths of an inch east of the west edge.'),
  y: coordinateSchema.describe('Hundredths of an inch south of the north edge.'),
};

export const pointSchema = z.object(coordinates).meta({ id: 'Point', description: 'A place on the table.' });
export type Point = z.infer<typeof pointSchema>;

export const poseSchema = z
  .object({ ...coordinates, facing: z.int().min(0).max(359).describe('Degrees clockwise from north.') })
  .meta({ id: 'Pose', description: 'Where the centre of a base is, and which way it faces.' });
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
