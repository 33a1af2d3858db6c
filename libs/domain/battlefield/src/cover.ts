import { gapToPoint, shapeOf } from './bases';
import { isPointOnTable } from './edges';
import {
  contains,
  crossingShares,
  featuresAlong,
  featuresOf,
  mayBeWithin,
  nextAlong,
  type Feature,
  type Side,
} from './features';
import { inches } from './lengths';
import { distance, pointBetween, samePoint, wholePoint, type Point } from './points';
import { distanceToSegment, nearestShare, stretchesInside, type Stretch } from './polygons';
import { outerRadius } from './shapes';
import type { Piece, Table, Terrain, TerrainKind } from './table';
import { gapToFeature } from './terrain';

export interface CoverRules {
  /** The kinds of terrain that can give cover. */
  readonly kinds: readonly TerrainKind[];
}

/** One passage of a line of fire over a hedge or wall, or through an area. */
export interface Cover {
  readonly terrain: Terrain;
  /** Where the line first meets it: the firer's own point if he is inside. */
  readonly at: Point;
  /** From the firer's point to `at`. */
  readonly fromFirer: number;
  /** From where the line leaves it to the target's base; 0 if the target is inside. */
  readonly fromTarget: number;
  /** The shortest gap from the target's base to the terrain, in any direction. */
  readonly targetGap: number;
  readonly holdsTarget: boolean;
  readonly holdsFirer: boolean;
}

export type CoverCrossed = Omit<Cover, 'targetGap'>;

/** The cover that a target is in, or that the line to its centre crosses, in order from the firer. */
export function coverBetween(table: Table, from: Point, target: Piece, rules: CoverRules): Cover[] {
  const covers: Cover[] = [];
  for (const feature of featuresAlong(featuresOf(table, rules.kinds), from, target.pose)) {
    let targetGap: number | undefined;
    for (const passage of passages(feature, from, target.pose)) {
      targetGap ??= gapToFeature(feature, shapeOf(target));
      covers.push(Object.assign(crossingOf(feature, passage, from, target), { targetGap }));
    }
  }
  return covers.sort((a, b) => a.fromFirer - b.fromFirer);
}

/** Whether any of `coverBetween` passes a test. It stops at the first that does, and measures a gap only if asked. */
export function someCoverBetween(
  table: Table,
  from: Point,
  target: Piece,
  rules: CoverRules,
  counts: (cover: CoverCrossed, isWithin: (gap: number) => boolean) => boolean,
): boolean {
  const radius = outerRadius(target.base);
  const features = featuresOf(table, rules.kinds);
  const to = target.pose;
  for (let at = nextAlong(features, 0, from, to, 0); at >= 0; at = nextAlong(features, at + 1, from, to, 0)) {
    const feature = features[at] as Feature;
    const isWithin = (gap: number): boolean =>
      mayBeWithin(feature, to, gap + radius + 1) && gapToFeature(feature, shapeOf(target)) <= gap;
    for (const passage of passages(feature, from, to)) {
      if (counts(crossingOf(feature, passage, from, target), isWithin)) return true;
    }
  }
  return false;
}

function crossingOf(feature: Feature, passage: Stretch, from: Point, target: Piece): CoverCrossed {
  const at = pointBetween(from, target.pose, Math.max(0, passage.from));
  return {
    terrain: feature.terrain,
    at,
    fromFirer: distance(from, at),
    fromTarget: gapToPoint(target, pointBetween(from, target.pose, Math.min(1, passage.to))),
    holdsTarget: feature.isArea && passage.to >= 1,
    holdsFirer: passage.from <= 0,
  };
}

function passages(feature: Feature, from: Point, to: Point): Stretch[] {
  if (!feature.isArea) return crossingShares(feature, from, to).map((share) => ({ from: share, to: share }));
  if (samePoint(from, to)) return contains(feature, to) ? [{ from: 0, to: 1 }] : [];
  const stretches = stretchesInside(from, to, feature.points);
  // A target on the very boundary is inside, though no length of the line is.
  const missesTarget = (stretches.at(-1)?.to ?? 0) < 1 && contains(feature, to);
  return missesTarget ? [...stretches, { from: 1, to: 1 }] : stretches;
}

const SPOT_SPACING = inches(1);

/**
 * Points within a distance that are in or beside cover, nearest first. Each is `standOff` from a side of
 * the cover. They are only candidates: whether a piece can reach one and stand there is for the caller.
 */
export function coverSpots(
  table: Table,
  from: Point,
  within: number,
  kinds: readonly TerrainKind[],
  standOff = inches(0.6),
): Point[] {
  const spots: Point[] = [];
  for (const feature of featuresOf(table, kinds)) {
    if (!mayBeWithin(feature, from, within + standOff)) continue;
    if (contains(feature, from)) spots.push({ x: from.x, y: from.y });
    for (const side of feature.sides) {
      if (distanceToSegment(side.from, side.to, from) > within + standOff) continue;
      spots.push(...spotsBeside(side, from, standOff));
    }
  }
  return spots
    .map((spot) => ({ spot, away: distance(from, spot) }))
    .filter(({ spot, away }) => away <= within && isPointOnTable(table, spot))
    .sort((a, b) => a.away - b.away || a.spot.x - b.spot.x || a.spot.y - b.spot.y)
    .map(({ spot }) => spot)
    .filter((spot, index, all) => spot.x !== all[index - 1]?.x || spot.y !== all[index - 1]?.y);
}

/** On both faces of a side: opposite the nearest point, and at intervals all along it. */
function spotsBeside({ from, to, shape }: Side, seeker: Point, standOff: number): Point[] {
  const count = Math.ceil((shape.halfLength * 2) / SPOT_SPACING);
  const shares = [nearestShare(from, to, seeker)];
  for (let index = 0; index < count; index++) shares.push((index + 0.5) / count);
  const acrossX = -shape.aheadY * standOff;
  const acrossY = shape.aheadX * standOff;
  const spots: Point[] = [];
  for (const share of shares) {
    const { x, y } = pointBetween(from, to, share);
    spots.push(wholePoint(x + acrossX, y + acrossY), wholePoint(x - acrossX, y - acrossY));
  }
  return spots;
}
