// Most movers stay behind one wood or house for a whole move. Proving that once is far cheaper than a look at each inch.
import { featuresOf, nextAlong, type Feature } from './features';
import { straightRunOf } from './joins';
import { exactDistance, pointBetween, sideOf, type Point } from './points';
import { distanceBetweenSegments, distanceToSegment, type Segment } from './polygons';
import { outerRadius } from './shapes';
import type { SightRules } from './sight-lines';
import type { Piece, Table } from './table';
import { hillAt, HILLS } from './terrain';

/** A piece that looks out, as far as a gap between bases. */
export interface Viewpoint {
  readonly table: Table;
  readonly rules: SightRules;
  readonly piece: Piece;
  readonly range: number;
}

/** More than all the rounding of a place on a path, and of the end of a line of sight. */
const ROUNDING = 4;

/** On a crowded map a look soon meets something that blocks it, and costs less than a long search here. */
const MOST_TRIED = 6;

/** All the ground that lines of sight can cross from a watcher to some places, or to anywhere between them. */
interface Wedge {
  readonly tip: Point;
  /** The way down its middle, as a unit vector. */
  readonly aheadX: number;
  readonly aheadY: number;
  readonly leftmost: Point;
  readonly rightmost: Point;
  /** How far ahead the nearest place is. */
  readonly depth: number;
  /** How far a line may stray from the centres of the bases. */
  readonly spread: number;
}

function wedgeTo(tip: Point, middle: Point, places: readonly Piece[], spread: number): Wedge {
  const length = exactDistance(tip, middle) || Infinity;
  const aheadX = (middle.x - tip.x) / length;
  const aheadY = (middle.y - tip.y) / length;
  let leftmost = middle;
  let rightmost = middle;
  let depth = Infinity;
  for (const { pose } of places) {
    depth = Math.min(depth, (pose.x - tip.x) * aheadX + (pose.y - tip.y) * aheadY);
    if (sideOf(tip, leftmost, pose) < 0) leftmost = pose;
    if (sideOf(tip, rightmost, pose) > 0) rightmost = pose;
  }
  return { tip, aheadX, aheadY, leftmost, rightmost, depth, spread };
}

/** Whether an outline runs from one side of a wedge to the other, without coming within a margin of either end. */
function spans({ sides }: Feature, wedge: Wedge, margin: number): boolean {
  const { tip, aheadX, aheadY, leftmost, rightmost, spread } = wedge;
  const near = spread + margin;
  const far = wedge.depth - near;
  if (far <= near) return false;
  const leftLimit = -spread * exactDistance(tip, leftmost);
  const rightLimit = spread * exactDistance(tip, rightmost);
  let hasBeenLeft = false;
  let hasBeenRight = false;
  for (const { from, to } of sides) {
    const start = (from.x - tip.x) * aheadX + (from.y - tip.y) * aheadY;
    const end = (to.x - tip.x) * aheadX + (to.y - tip.y) * aheadY;
    if (start < near || start > far) hasBeenLeft = hasBeenRight = false;
    if (Math.max(start, end) < near || Math.min(start, end) > far) continue;
    const first = endWithin(from, to, start, end, near, far);
    const last = endWithin(to, from, end, start, near, far);
    hasBeenLeft ||= Math.min(sideOf(tip, leftmost, first), sideOf(tip, leftmost, last)) < leftLimit;
    hasBeenRight ||= Math.max(sideOf(tip, rightmost, first), sideOf(tip, rightmost, last)) > rightLimit;
    if (hasBeenLeft && hasBeenRight) return true;
  }
  return false;
}

/** One end of a side, or the point where the side passes the nearer limit on its way from that end. */
function endWithin(
  end: Point,
  other: Point,
  ahead: number,
  otherAhead: number,
  near: number,
  far: number,
): Point {
  const within = Math.max(near, Math.min(far, ahead));
  return within === ahead ? end : pointBetween(end, other, (within - ahead) / (otherAhead - ahead));
}

/** Whether a test holds for the straight way from each place to the next. */
function isSoAllAlong(places: readonly Piece[], holds: (from: Point, to: Point) => boolean): boolean {
  return places.every(({ pose }, index) => index === 0 || holds((places[index - 1] as Piece).pose, pose));
}

function isOnTheFlat(table: Table, watcher: Piece, places: readonly Piece[]): boolean {
  const hills = featuresOf(table, HILLS);
  return (
    !hillAt(table, watcher.pose) &&
    isSoAllAlong(places, (from, to) => nextAlong(hills, 0, from, to, ROUNDING) < 0)
  );
}

function keepsAwayFrom(line: Feature, watcher: Piece, places: readonly Piece[], away: number): boolean {
  const isFarFrom = (run: Segment): boolean =>
    distanceToSegment(run.from, run.to, watcher.pose) > away &&
    isSoAllAlong(places, (from, to) => distanceBetweenSegments({ from, to }, run) > away);
  return line.sides.every((side) => isFarFrom(straightRunOf(line, side)));
}

/**
 * A quick test: true means that a watcher surely does not see a mover within a range at any of two or more places, nor
 * on the straight way from each to the next. It looks for one piece of terrain that blocks every line.
 */
export function staysOutOfSight(
  { table, rules, piece: watcher, range }: Viewpoint,
  places: readonly Piece[],
): boolean {
  const middle = places[places.length >> 1] as Piece;
  const radius = Math.max(outerRadius(watcher.base), outerRadius(middle.base));
  const betweenCentres = (gap: number): number => gap + 2 * radius + ROUNDING;
  if (isSoAllAlong(places, (from, to) => distanceToSegment(from, to, watcher.pose) > betweenCentres(range)))
    return true;

  const wedge = wedgeTo(watcher.pose, middle.pose, places, radius / 2 + ROUNDING);
  const blocksAll = (screen: Feature): boolean => {
    const { kind } = screen;
    if (kind === 'hill') return spans(screen, wedge, 0) && isOnTheFlat(table, watcher, places);
    if (screen.isArea) {
      const isApart = wedge.depth > betweenCentres(rules.seeWithin[kind] ?? 0);
      return isApart && spans(screen, wedge, rules.seeInto[kind] ?? 0);
    }
    const nextTo = rules.seeThroughWithin[kind];
    return (
      spans(screen, wedge, 0) &&
      (nextTo === undefined || keepsAwayFrom(screen, watcher, places, nextTo + radius + ROUNDING)) &&
      (!rules.seenOverFromHills.includes(kind) || isOnTheFlat(table, watcher, places))
    );
  };
  const screens = featuresOf(table, rules.blocking);
  for (let tried = 0, at = -1; tried < MOST_TRIED; tried++) {
    at = nextAlong(screens, at + 1, watcher.pose, middle.pose, 0);
    if (at < 0) break;
    if (blocksAll(screens[at] as Feature)) return true;
  }
  return false;
}
