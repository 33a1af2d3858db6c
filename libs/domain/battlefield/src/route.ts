import { chargeMemos } from '@sandtable/battle';
import { isPointOnTable } from './edges';
import { contains } from './features';
import type { MovementRules } from './going';
import { distance, type Point } from './points';
import { effortOf, routeMapFor, type RouteMap } from './route-map';
import type { Piece, Table } from './table';

/** The efforts between so many turns fill 32 MB, which one search would hold whatever the memos forget. */
const MOST_TURNS_REMEMBERED = 2000;

/** A turn that the search has yet to leave, with the best way to it so far. */
interface Stop {
  readonly point: Point;
  /** Its place among the map's turns; null for the start and the goal. */
  readonly turn: number | null;
  readonly toGoal: number;
  effort: number;
  previous: Stop | null;
}

/**
 * Short waypoints to a goal round impassable terrain, the goal last; null if there is no way. Other pieces
 * and slow going are left to `survey`.
 */
export function findRoute(table: Table, piece: Piece, goal: Point, rules: MovementRules): Point[] | null {
  const map = routeMapFor(table, piece.base, rules.impassable);
  if (!isPointOnTable(table, goal) || map.barriers.some((barrier) => contains(barrier, goal))) return null;

  const stopAt = ({ x, y }: Point, turn: number | null): Stop => {
    const point = { x, y };
    return { point, turn, toGoal: distance(point, goal), effort: Infinity, previous: null };
  };
  const start = stopAt(piece.pose, null);
  const end = stopAt(goal, null);
  if (effortOf(map, start.point, end.point) === start.toGoal) return [end.point];

  // A*. Every turn may join every other, so a scan for the best costs no more than a heap would.
  const open = [end, ...map.turns.map(stopAt)];
  start.effort = 0;
  for (let here = start; here !== end;) {
    let best = end;
    for (const next of open) {
      improve(map, here, next, end.effort);
      if (next.effort + next.toGoal < best.effort + best.toGoal) best = next;
    }
    if (best.effort === Infinity) return null;
    open.splice(open.indexOf(best), 1);
    here = best;
  }
  return waypointsTo(end);
}

function improve(map: RouteMap, here: Stop, next: Stop, bestToGoal: number): void {
  const atLeast = here.effort + distance(here.point, next.point);
  if (atLeast >= next.effort || atLeast + next.toGoal >= bestToGoal) return;
  const effort = here.effort + effortBetween(map, here, next);
  if (effort >= next.effort) return;
  next.effort = effort;
  next.previous = here;
}

function effortBetween(map: RouteMap, from: Stop, to: Stop): number {
  if (from.turn === null || to.turn === null || map.turns.length > MOST_TURNS_REMEMBERED) {
    return effortOf(map, from.point, to.point);
  }
  if (!map.efforts[from.turn]) chargeMemos(map.turns.length * Float64Array.BYTES_PER_ELEMENT);
  const known = (map.efforts[from.turn] ??= new Float64Array(map.turns.length));
  return (known[to.turn] ||= effortOf(map, from.point, to.point));
}

function waypointsTo(end: Stop): Point[] {
  const waypoints: Point[] = [];
  for (let stop = end; stop.previous; stop = stop.previous) waypoints.unshift(stop.point);
  return waypoints;
}
