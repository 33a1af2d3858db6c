import { advance } from './bearings';
import { isPointOnTable } from './edges';
import { firstWhere, inches } from './lengths';
import { legsOf, poseOnLegs, type Path } from './paths';
import type { Point } from './points';
import { merged, type Stretch } from './polygons';
import { staysOutOfSight, type Viewpoint } from './out-of-sight';
import { screensBetween, seesPoint } from './sight';
import type { SightRules } from './sight-lines';
import type { Piece, Table } from './table';

const MARK_SPACING = inches(1);
/** The shortest glimpse of a mover that is sure to be noticed. */
const GLIMPSE = inches(0.1);
const SAMPLE_SPACING = inches(0.5);
const DEGREES_BETWEEN_RAYS = 2;

/** Whatever keeps a watcher from a mover at one place, such as screens; empty if nothing does. */
export type HiddenBy = (mover: Piece) => readonly unknown[];

/** The distances along a path at which a mover is looked for: each inch, each waypoint, and both ends. */
export function marksAlong(start: Point, path: Path): number[] {
  const marks = [0];
  for (const { startsAt, length } of legsOf(start, path)) {
    const end = startsAt + length;
    for (let at = nextMultiple(startsAt, MARK_SPACING); at < end; at += MARK_SPACING) marks.push(at);
    marks.push(end);
  }
  return marks;
}

function nextMultiple(after: number, spacing: number): number {
  return (Math.floor(after / spacing) + 1) * spacing;
}

/** Somebody who looks out for a mover. */
export interface Observer extends Viewpoint {
  /** It must not be empty where the mover is out of range, or hidden by terrain. */
  readonly hiddenBy: HiddenBy;
}

/** In order, the marks at which a mover is in view, and the start of each glimpse between two at which it is not. */
export function* placesInView(
  marks: readonly number[],
  placeAt: (at: number) => Piece,
  observer: Observer,
): Generator<number, undefined> {
  if (marks.length > 1 && staysOutOfSight(observer, marks.map(placeAt))) return;
  const lookAt = (at: number): Look => {
    const mover = placeAt(at);
    return { at, mover, screens: observer.hiddenBy(mover) };
  };
  let last: Look | undefined;
  for (const at of marks) {
    const look = lookAt(at);
    if (look.screens.length === 0) yield at;
    else if (last && last.screens.length > 0 && !isHiddenAlike(last, look)) {
      const glimpse = staysOutOfSight(observer, [last.mover, look.mover])
        ? undefined
        : glimpseBetween(last, look, lookAt);
      if (glimpse !== undefined) yield glimpse;
    }
    last = look;
  }
}

interface Look {
  readonly at: number;
  readonly mover: Piece;
  readonly screens: readonly unknown[];
}

function isHiddenAlike(a: Look, b: Look): boolean {
  const hasTurned = a.mover.base.shape !== 'round' && a.mover.pose.facing !== b.mover.pose.facing;
  if (hasTurned || a.screens.length !== b.screens.length) return false;
  return a.screens.every((screen, index) => screen === b.screens[index]);
}

/** A mover that has turned, or gone from behind one thing to behind another, may have shown. So the gap is halved. */
function glimpseBetween(before: Look, after: Look, lookAt: (at: number) => Look): number | undefined {
  if (isHiddenAlike(before, after)) return undefined;
  const at = nextMultiple(Math.max(before.at, (before.at + after.at - GLIMPSE) / 2), GLIMPSE);
  if (at >= after.at) return undefined;
  const middle = lookAt(at);
  return (
    glimpseBetween(before, middle, lookAt) ??
    (middle.screens.length === 0 ? at : glimpseBetween(middle, after, lookAt))
  );
}

/** The stretches of a path in which a watcher sees the mover: those that hold one of the `placesInView`. */
export function sightAlong(
  table: Table,
  mover: Piece,
  path: Path,
  watcher: Piece,
  rules: SightRules,
): Stretch[] {
  const { id, side, base, pose } = mover;
  const legs = legsOf(pose, path);
  const placeAt = (at: number): Piece => ({ id, side, base, pose: poseOnLegs(pose, legs, at) });
  const hiddenBy: HiddenBy = (there) => screensBetween(table, watcher, there, rules);
  const isSeen = (at: number): boolean => hiddenBy(placeAt(at)).length === 0;
  const marks = marksAlong(pose, path);
  const around = (at: number): Stretch => {
    const before = marks.findLast((mark) => mark < at) ?? at;
    const after = marks.find((mark) => mark > at) ?? at;
    return {
      from: isSeen(before) ? before : firstWhere(before, at, isSeen),
      to: isSeen(after) ? after : firstWhere(at, after, (further) => !isSeen(further)) - 1,
    };
  };
  const observer = { table, rules, piece: watcher, range: Infinity, hiddenBy };
  return merged([...placesInView(marks, placeAt, observer)].map(around));
}

export interface Ray {
  readonly bearing: number;
  /** The ground that is seen, as distances from the viewer's centre. */
  readonly visible: Stretch[];
}

/** What a piece sees along a ray every two degrees, out to `range` from its centre or the table's edge. */
export function fieldOfView(table: Table, viewer: Piece, rules: SightRules, range: number): Ray[] {
  return Array.from({ length: 360 / DEGREES_BETWEEN_RAYS }, (_, index) => {
    const bearing = index * DEGREES_BETWEEN_RAYS;
    const isOff = (at: number): boolean => !isPointOnTable(table, advance(viewer.pose, bearing, at));
    const isSeen = (at: number): boolean =>
      seesPoint(table, viewer, advance(viewer.pose, bearing, at), rules);
    const length = firstWhere(1, Math.min(range, table.width + table.depth) + 1, isOff) - 1;
    const visible = stretchesWhere(length, isSeen).map(({ from, to }) => ({
      from: firstWhere(Math.max(0, from - SAMPLE_SPACING), from, isSeen),
      to: firstWhere(to + 1, Math.min(length + 1, to + SAMPLE_SPACING), (at) => !isSeen(at)) - 1,
    }));
    return { bearing, visible };
  });
}

function stretchesWhere(length: number, holds: (at: number) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  let open: Stretch | null = null;
  for (let sample = 0; sample < length + SAMPLE_SPACING; sample += SAMPLE_SPACING) {
    const at = Math.min(sample, length);
    if (!holds(at)) open = null;
    else if (open) open.to = at;
    else stretches.push((open = { from: at, to: at }));
  }
  return stretches;
}
