import { shapeOf } from './bases';
import {
  allFeatures,
  contains,
  featuresAlong,
  featuresOf,
  mayBeWithin,
  separationFrom,
  stretchesOn,
  type Feature,
} from './features';
import type { Point } from './points';
import type { Stretch } from './polygons';
import { outerRadius, TOUCHING, wholeGapOf, type Shape } from './shapes';
import type { Piece, Table, Terrain, TerrainKind } from './table';

export const HILLS: readonly TerrainKind[] = ['hill'];

/** The areas that hold a point. Lines have no width, so they hold none. */
export function terrainAt(table: Table, point: Point): Terrain[] {
  return allFeatures(table)
    .filter((feature) => contains(feature, point))
    .map(({ terrain }) => terrain);
}

/** The highest hill under a point. */
export function hillAt(table: Table, point: Point): Feature | undefined {
  let highest: Feature | undefined;
  for (const hill of featuresOf(table, HILLS)) {
    if (hill.terrain.level > (highest?.terrain.level ?? -1) && contains(hill, point)) highest = hill;
  }
  return highest;
}

/** The height of the highest hill under a point; 0 on the flat. */
export function levelAt(table: Table, point: Point): number {
  return hillAt(table, point)?.terrain.level ?? 0;
}

/** Where a line is on ground of at least some height, as shares of its length. */
export function stretchesAsHighAs(table: Table, from: Point, to: Point, level: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (const hill of featuresAlong(featuresOf(table, HILLS), from, to)) {
    if (hill.terrain.level >= level) stretches.push(...stretchesOn(hill, from, to));
  }
  return stretches;
}

/** The terrain within a distance of a piece's base, nearest first. */
export function terrainNear(table: Table, piece: Piece, within: number): Terrain[] {
  const shape = shapeOf(piece);
  const fromCentre = within + outerRadius(piece.base) + TOUCHING;
  return allFeatures(table)
    .filter((feature) => mayBeWithin(feature, shape, fromCentre))
    .map((feature) => ({ terrain: feature.terrain, gap: gapToFeature(feature, shape) }))
    .filter(({ gap }) => gap <= within)
    .sort((a, b) => a.gap - b.gap)
    .map(({ terrain }) => terrain);
}

function gapToFeature(feature: Feature, shape: Shape): number {
  return wholeGapOf(separationFrom(feature, shape));
}
