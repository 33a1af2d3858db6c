import { gapToPoint, isWithinOfSide } from './bases';
import { isPointOnTable } from './edges';
import {
  contains,
  featuresAlong,
  featuresOf,
  mayBeWithin,
  nextAlong,
  sidesAlong,
  stretchesOn,
  type Feature,
  type Side,
} from './features';
import { areJoined, isAlone, straightRunOf } from './joins';
import { inches } from './lengths';
import { joinedPassages, passagesAlong, passagesThrough, type Passage } from './passages';
import { distance, pointBetween, shifted, type Point } from './points';
import { distanceToSegment, nearestShare, stretchOnSegment } from './polygons';
import { outerRadius } from './shapes';
import { isArea, type Piece, type Table, type Terrain, type TerrainKind } from './table';

export interface CoverRules {
  /** The kinds of terrain that can give cover. */
  readonly kinds: readonly TerrainKind[];
}

/** One passage of a line of fire over a hedge or wall, or through an area. */
export interface Cover {
  readonly terrain: Terrain;
  /** Where the line first meets it: the firer's own point if that is inside. */
  readonly at: Point;
  /** From the firer's point to `at`. */
  readonly fromFirer: number;
  /** From where the line leaves it to the target's base; 0 if the target is inside. */
  readonly fromTarget: number;
  readonly holdsTarget: boolean;
  readonly holdsFirer: boolean;
}

/** Stone and planks stop different bullets, so as cover they stay apart. */
const byMaterial = ({ kind, material }: Terrain): string => `${kind} ${material}`;

/** The cover that a target is in, or that the line to its centre meets, in order from the firer. */
export function coverBetween(table: Table, from: Point, target: Piece, rules: CoverRules): Cover[] {
  return passagesAlong(featuresOf(table, rules.kinds), from, target.pose, byMaterial)
    .filter(isAhead)
    .map((passage) => coverFrom(passage, from, target));
}

/** Whether any of `coverBetween` passes a test. It stops at the first that does. */
export function someCoverBetween(
  table: Table,
  from: Point,
  target: Piece,
  rules: CoverRules,
  counts: (cover: Cover) => boolean,
): boolean {
  const features = featuresOf(table, rules.kinds);
  const to = target.pose;
  const passes = (passage: Passage): boolean => isAhead(passage) && counts(coverFrom(passage, from, target));
  const parts: Passage[] = [];
  for (let at = nextAlong(features, 0, from, to, 0); at >= 0; at = nextAlong(features, at + 1, from, to, 0)) {
    const feature = features[at] as Feature;
    const passages = passagesThrough(feature, from, to);
    if (!isAlone(feature)) parts.push(...passages);
    else if (passages.some(passes)) return true;
  }
  return joinedPassages(parts, byMaterial).some(passes);
}

/** A quick test on bounding boxes: false means that no cover is within a gap of a target's base. */
export function mayBeNearCover(table: Table, target: Piece, rules: CoverRules, gap: number): boolean {
  const reach = gap + outerRadius(target.base) + 2;
  return featuresOf(table, rules.kinds).some((feature) => mayBeWithin(feature, target.pose, reach));
}

/** A hedge or wall at the very start of a line is behind it. */
function isAhead({ terrain, from }: Passage): boolean {
  return from > 0 || isArea(terrain.kind);
}

function coverFrom(passage: Passage, from: Point, target: Piece): Cover {
  const at = pointBetween(from, target.pose, passage.from);
  return {
    terrain: passage.terrain,
    at,
    fromFirer: distance(from, at),
    fromTarget: gapToPoint(target, pointBetween(from, target.pose, passage.to)),
    holdsTarget: isArea(passage.terrain.kind) && passage.to === 1,
    holdsFirer: passage.from === 0,
  };
}

/**
 * Whether a target's base is within a gap of cover that the line to its centre meets: of any part of an area, or of
 * the straight run of hedge or wall that is crossed.
 */
export function isNearCoverBetween(
  table: Table,
  from: Point,
  target: Piece,
  rules: CoverRules,
  gap: number,
): boolean {
  const to = target.pose;
  const reach = gap + outerRadius(target.base) + 1;
  const features = featuresOf(table, rules.kinds);
  const isMet = (area: Feature): boolean => area.isArea && stretchesOn(area, from, to).length > 0;
  let met: Feature[] | undefined;
  return features.some((feature) => {
    if (!mayBeWithin(feature, to, reach)) return false;
    const near = sidesAlong(feature, to, to, reach).filter((side) => isWithinOfSide(target, side, gap));
    if (!feature.isArea) {
      return near.some((side) => (stretchOnSegment(from, to, straightRunOf(feature, side))?.from ?? 0) > 0);
    }
    if (near.length === 0) return contains(feature, to);
    if (isMet(feature)) return true;
    met ??= featuresAlong(features, from, to).filter(isMet);
    return met.some((other) => areJoined(feature, other));
  });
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
    const onSide = pointBetween(from, to, share);
    spots.push(shifted(onSide, acrossX, acrossY), shifted(onSide, -acrossX, -acrossY));
  }
  return spots;
}
