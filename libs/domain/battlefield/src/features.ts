import { Memo, sumOf } from '@sandtable/battle';
import type { Point } from './points';
import {
  merged,
  pointInPolygon,
  segmentsOfLine,
  sidesOf,
  stretchesInside,
  stretchOnSegment,
  type Segment,
  type Stretch,
} from './polygons';
import { separation, stripShape, type Shape } from './shapes';
import { isArea, type Table, type Terrain, type TerrainKind } from './table';

export interface Side extends Segment {
  readonly shape: Shape;
}

/** Some sides, with the centre and half-sizes of their bounding box. */
export interface Section {
  readonly sides: readonly Side[];
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
}

/** A terrain piece made ready for quick questions. */
export interface Feature extends Section {
  readonly terrain: Terrain;
  readonly kind: TerrainKind;
  readonly isArea: boolean;
  readonly points: readonly Point[];
  /** A long one in short lengths, each with a box of its own, so that a line is tried against few of its sides. */
  readonly sections: readonly Section[];
  /** All the table's features of its kind and level, itself included. */
  readonly alike: readonly Feature[];
}

interface Index {
  readonly all: readonly Feature[];
  readonly byKinds: WeakMap<readonly TerrainKind[], readonly Feature[]>;
}

// Every updater keeps a table's terrain array, so one index serves a whole battle.
const indexes = new Memo<readonly Terrain[], Index>();
const BYTES_PER_SIDE = 300;
const SIDES_PER_SECTION = 10;

function indexOf({ terrain }: Table): Index {
  const known = indexes.get(terrain);
  if (known) return known;
  const bytes = BYTES_PER_SIDE * sumOf(terrain, ({ points }) => points.length);
  return indexes.set(terrain, { all: featuresFrom(terrain), byKinds: new WeakMap() }, bytes);
}

export function allFeatures(table: Table): readonly Feature[] {
  return indexOf(table).all;
}

export function featuresOf(table: Table, kinds: readonly TerrainKind[]): readonly Feature[] {
  const { all, byKinds } = indexOf(table);
  let features = byKinds.get(kinds);
  if (!features) byKinds.set(kinds, (features = all.filter(({ kind }) => kinds.includes(kind))));
  return features;
}

function featuresFrom(pieces: readonly Terrain[]): Feature[] {
  const byKindAndLevel = new Map<string, Feature[]>();
  return pieces.map((terrain) => {
    const key = `${terrain.kind} ${terrain.level}`;
    const alike = byKindAndLevel.get(key) ?? [];
    const feature = featureFrom(terrain, alike);
    alike.push(feature);
    byKindAndLevel.set(key, alike);
    return feature;
  });
}

function featureFrom(terrain: Terrain, alike: readonly Feature[]): Feature {
  const { kind } = terrain;
  const points = terrain.points.map(({ x, y }) => ({ x, y }));
  const sides = (isArea(kind) ? sidesOf(points) : segmentsOfLine(points)).map(sideFrom);
  const sections: Section[] = [];
  for (let first = 0; sides.length > SIDES_PER_SECTION && first < sides.length; first += SIDES_PER_SECTION) {
    sections.push(sectionOf(sides.slice(first, first + SIDES_PER_SECTION)));
  }
  const { x, y, halfWidth, halfDepth } = sectionOf(sides);
  return { sides, x, y, halfWidth, halfDepth, terrain, kind, isArea: isArea(kind), points, sections, alike };
}

export function sideFrom({ from, to }: Segment): Side {
  return { from, to, shape: stripShape(from, to, 0) };
}

function sectionOf(sides: Side[]): Section {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { from, to } of sides) {
    west = Math.min(west, from.x, to.x);
    north = Math.min(north, from.y, to.y);
    east = Math.max(east, from.x, to.x);
    south = Math.max(south, from.y, to.y);
  }
  return {
    sides,
    x: (west + east) / 2,
    y: (north + south) / 2,
    halfWidth: (east - west) / 2,
    halfDepth: (south - north) / 2,
  };
}

/** A quick test on the bounding box: false means that the feature is surely further off. */
export function mayBeWithin(feature: Feature, point: Point, within: number): boolean {
  return (
    Math.abs(point.x - feature.x) <= feature.halfWidth + within &&
    Math.abs(point.y - feature.y) <= feature.halfDepth + within
  );
}

/** The features whose bounding boxes come within a margin of a line. */
export function featuresAlong<Boxed extends Section>(
  features: readonly Boxed[],
  from: Point,
  to: Point,
  margin = 0,
): Boxed[] {
  const found: Boxed[] = [];
  for (
    let at = nextAlong(features, 0, from, to, margin);
    at >= 0;
    at = nextAlong(features, at + 1, from, to, margin)
  ) {
    found.push(features[at] as Boxed);
  }
  return found;
}

/** The place in the list of the next of `featuresAlong`, or -1: for a search that can stop at its first find. */
export function nextAlong(
  features: readonly Section[],
  first: number,
  from: Point,
  to: Point,
  margin: number,
): number {
  const halfEast = (to.x - from.x) / 2;
  const halfSouth = (to.y - from.y) / 2;
  const middleX = from.x + halfEast;
  const middleY = from.y + halfSouth;
  const spanX = Math.abs(halfEast);
  const spanY = Math.abs(halfSouth);
  for (let at = first; at < features.length; at++) {
    const feature = features[at] as Section;
    const east = feature.x - middleX;
    const south = feature.y - middleY;
    const halfWidth = feature.halfWidth + margin;
    const halfDepth = feature.halfDepth + margin;
    if (Math.abs(east * halfSouth - south * halfEast) > halfWidth * spanY + halfDepth * spanX) continue;
    if (Math.abs(east) <= halfWidth + spanX && Math.abs(south) <= halfDepth + spanY) return at;
  }
  return -1;
}

/** In order, all the sides of a feature that come within a margin of a line, and perhaps some others. */
export function sidesAlong(
  { sides, sections }: Feature,
  from: Point,
  to: Point,
  margin = 0,
): readonly Side[] {
  if (sections.length === 0) return sides;
  // One more, so that no rounding can lose a side that only touches.
  const near = featuresAlong(sections, from, to, margin + 1);
  return near.length === 1
    ? (near[0] as Section).sides
    : ([] as Side[]).concat(...near.map((section) => section.sides));
}

export function contains(feature: Feature, point: Point): boolean {
  return feature.isArea && mayBeWithin(feature, point, 0) && pointInPolygon(point, feature.points);
}

/** The gap from a shape to a feature; negative if they overlap. */
export function separationFrom(feature: Feature, shape: Shape): number {
  if (contains(feature, shape)) return -Infinity;
  let least = Infinity;
  for (const side of feature.sides) least = Math.min(least, separation(shape, side.shape));
  return least;
}

/** Where a line is in an area or on a hedge or wall, in order, as shares of its length. Touching counts. */
export function stretchesOn(feature: Feature, from: Point, to: Point): Stretch[] {
  if (feature.isArea) return stretchesInside(from, to, feature.points);
  const stretches: Stretch[] = [];
  for (const side of sidesAlong(feature, from, to)) {
    const stretch = stretchOnSegment(from, to, side);
    if (stretch) stretches.push(stretch);
  }
  // A line through a bend meets both of its sides, but crosses once.
  return merged(stretches);
}
