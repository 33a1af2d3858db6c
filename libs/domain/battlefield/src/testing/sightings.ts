import {
  pathLength,
  poseAlong,
  sees,
  type Path,
  type Piece,
  type SightRules,
  type Table,
  type TerrainKind,
} from '..';

/** What a watcher is sure to notice: so many tenths of an inch of a move, among these kinds of terrain. */
export const SURE_SIGHTINGS: { when: string; tenths: number; kinds?: TerrainKind[] }[] = [
  { when: 'for an inch', tenths: 10 },
  { when: 'for a moment between walls', tenths: 1, kinds: ['wall', 'wall', 'water'] },
];

/** By brute force: whether a watcher sees a mover at so many tenths of an inch of its path, one after another. */
export function isSeenFor(
  tenths: number,
  table: Table,
  mover: Piece,
  path: Path,
  watcher: Piece,
  rules: SightRules,
): boolean {
  let run = 0;
  for (let at = 0; at <= pathLength(mover.pose, path) && run < tenths; at += 10) {
    run = sees(table, watcher, { ...mover, pose: poseAlong(mover.pose, path, at) }, rules) ? run + 1 : 0;
  }
  return run === tenths;
}
