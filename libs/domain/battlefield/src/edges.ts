import type * as z from 'zod';
import { wholePoint, type Point } from './points';
import type { Table } from './table';
import type { edgeSchema } from './edge-schema';

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = z.infer<typeof edgeSchema>;

export type TableSize = Pick<Table, 'width' | 'depth'>;

export function bearingTo(edge: Edge): number {
  return EDGES.indexOf(edge) * 90;
}

/** Negative for a point beyond that edge. */
export function distanceToEdge(table: TableSize, point: Point, edge: Edge): number {
  switch (edge) {
    case 'north':
      return point.y;
    case 'east':
      return table.width - point.x;
    case 'south':
      return table.depth - point.y;
    case 'west':
      return point.x;
  }
}

export function isPointOnTable(table: TableSize, point: Point): boolean {
  return point.x >= 0 && point.y >= 0 && point.x <= table.width && point.y <= table.depth;
}

export function middleOfTable({ width, depth }: TableSize): Point {
  return wholePoint(width / 2, depth / 2);
}
