import fc from 'fast-check';
import {
  pathLength,
  poseAlong,
  sees,
  type Path,
  type Piece,
  type SightRules,
  type Table,
  type Terrain,
  type MovementRules,
} from '..';
import { anyTableWith, anyWaypoints, groundOf } from './redrawing';

const between = (min: number, max: number) => fc.integer({ min, max });
const wall = (west: number, east: number): Terrain => ({
  kind: 'wall',
  name: null,
  material: null,
  level: 0,
  points: [
    { x: west, y: 600 },
    { x: east, y: 600 },
  ],
});

/** The first piece runs east behind a wall with a slit in it, the last looks on from beyond, and any other is out of the way. */
const anyDash = (pieces: Piece[]) =>
  fc
    .tuple(between(700, 900), between(1, 80), between(150, 450), between(150, 450), between(700, 900))
    .map(([slit, width, startY, endY, watcherX]): [Table, Path] => {
      const placeOf = (index: number) => {
        if (index === 0) return { x: 200, y: startY };
        return index === pieces.length - 1 ? { x: watcherX, y: 1050 } : { x: 150, y: 1050 };
      };
      const placed = pieces.map((piece, index) => ({ ...piece, pose: { ...placeOf(index), facing: 90 } }));
      return [
        { ...groundOf([wall(0, slit), wall(slit + width, 1600)]), pieces: placed },
        [{ x: 1400, y: endY }],
      ];
    });

const anyTableAndPath = (pieces: Piece[], rules: MovementRules) =>
  fc.tuple(anyTableWith(pieces, rules), anyWaypoints);

/** What a watcher is sure to notice: so many tenths of an inch of such a move. */
export const SURE_SIGHTINGS = [
  { when: 'for an inch', tenths: 10, anyMove: anyTableAndPath },
  { when: 'for a moment through a slit', tenths: 1, anyMove: anyDash },
];

/** By brute force: whether a mover sets out unseen, and is then seen at so many tenths of an inch on end. */
export function comesIntoView(
  tenths: number,
  table: Table,
  mover: Piece,
  path: Path,
  watcher: Piece,
  rules: SightRules,
): boolean {
  if (sees(table, watcher, mover, rules)) return false;
  let run = 0;
  for (let at = 10; at <= pathLength(mover.pose, path) && run < tenths; at += 10) {
    run = sees(table, watcher, { ...mover, pose: poseAlong(mover.pose, path, at) }, rules) ? run + 1 : 0;
  }
  return run === tenths;
}
