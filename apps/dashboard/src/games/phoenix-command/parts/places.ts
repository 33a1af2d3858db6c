import { pieceOf, type Point } from '@sandtable/battlefield';
import type { View } from '@sandtable/phoenix-command';

/** Undefined on a real table, and for a figure who is out of play. */
export function placeOf({ table }: View, figure: string | null | undefined): Point | undefined {
  const pose = table && figure ? pieceOf(table, figure)?.pose : undefined;
  return pose && { x: pose.x, y: pose.y };
}

export function shifted(point: Point, from: Point, to: Point): Point {
  return { x: point.x + to.x - from.x, y: point.y + to.y - from.y };
}
