import { inches, type Point, type Table, type Terrain } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { PixelContext } from './map-context';
import { Ground } from './terrain';

/** Of every diagram, in inches. */
const [WIDTH, DEPTH] = [24, 12];
/** Lettering has the map's own size when a diagram is this many pixels wide. */
const NATURAL_WIDTH = 370;

/** A point, given in inches. */
export function at(x: number, y: number): Point {
  return { x: inches(x), y: inches(y) };
}

/** An area or a line, whose points are given in inches. */
export function terrain(kind: Terrain['kind'], ...points: [number, number][]): Terrain {
  return { kind, name: null, level: 0, material: null, points: points.map(([x, y]) => at(x, y)) };
}

export function diagramTable(...terrain: Terrain[]): Table {
  return { width: inches(WIDTH), depth: inches(DEPTH), terrain, pieces: [], smoke: [] };
}

/** A corner of a table, which shows one rule in a manual. */
export function Diagram({
  table = diagramTable(),
  children,
}: {
  table?: Table;
  children: ReactNode;
}): ReactNode {
  return (
    <svg viewBox={`0 0 ${table.width} ${table.depth}`} aria-hidden>
      <PixelContext value={table.width / NATURAL_WIDTH}>
        <Ground width={table.width} depth={table.depth} terrain={table.terrain} />
        {children}
      </PixelContext>
    </svg>
  );
}
