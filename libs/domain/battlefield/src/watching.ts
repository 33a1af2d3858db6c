import { advance } from './bearings';
import { isPointOnTable } from './edges';
import { firstWhere, inches } from './lengths';
import { legsOf, lengthOf, poseOnLegs, type Path } from './paths';
import type { Stretch } from './polygons';
import { sees, seesPoint } from './sight';
import type { SightRules } from './sight-lines';
import type { Piece, Table } from './table';

const SAMPLE_SPACING = inches(0.5);
const DEGREES_BETWEEN_RAYS = 2;

/** The stretches of a path in which a watcher sees the mover, sampled every half inch and at both ends. */
export function sightAlong(
  table: Table,
  mover: Piece,
  path: Path,
  watcher: Piece,
  rules: SightRules,
): Stretch[] {
  const { id, side, base, pose } = mover;
  const legs = legsOf(pose, path);
  return stretchesWhere(lengthOf(legs), (at) =>
    sees(table, watcher, { id, side, base, pose: poseOnLegs(pose, legs, at) }, rules),
  );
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
