import { pathLength, poseAlong, sees, type Path, type Piece, type SightRules, type Table } from '..';
import { anyGround, anySlit } from './redrawing';

/** What a watcher is sure to notice: so many tenths of an inch of a move, on such ground. */
export const SURE_SIGHTINGS = [
  { when: 'for an inch', tenths: 10, ground: anyGround },
  { when: 'for a moment through a slit', tenths: 1, ground: anySlit },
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
