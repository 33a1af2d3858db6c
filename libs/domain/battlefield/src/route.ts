import { chargeMemos } from '@sandtable/battle';
import { firstEntry } from './blockage';
import { isPointOnTable } from './edges';
import { contains } from './features';
import type { MovementRules } from './going';
import { distance, type Point } from './points';
import { hasRoomAlong, hasRoomAt, nearestWithRoom } from './room';
import { routeMapFor, SPARE_ROOM, type RouteMap } from './route-map';
import type { Piece, Table } from './table';

/** The legs between so many turns fill 25 MB, which one search would hold whatever the memos forget. */
const MOST_TURNS_REMEMBERED = 5000;

/** A turn that the search has yet to leave, with the best way to it so far. */
interface Stop {
  readonly point: Point;
  /** Its place among the map's turns; null for the start and the goal. */
  readonly turn: number | null;
  readonly toll: number;
  readonly toGoal: number;
  effort: number;
  previous: Stop | null;
}

/**
 * Short waypoints round impassable terrain, with room for the base all the way; null if there is no way. The last is
 * the goal, or a place beside it if the goal is too near to terrain or an edge. Other pieces and slow going are left to
 * `survey`.
 */
export function findRoute(table: Table, piece: Piece, goal: Point, rules: MovementRules): Point[] | null {
  const map = routeMapFor(table, piece.base, rules.impassable);
  const { barriers, radius } = map;
  if (!isPointOnTable(table, goal) || barriers.some((barrier) => contains(barrier, goal))) return null;
  const arrival = nearestWithRoom(table, barriers, goal, radius, SPARE_ROOM);
  if (!arrival) return null;

  const stopAt = ({ x, y }: Point, turn: number | null, toll = 0): Stop => {
    const point = { x, y };
    return { point, turn, toll, toGoal: distance(point, arrival), effort: Infinity, previous: null };
  };
  const start = stopAt(piece.pose, null);
  const end = stopAt(arrival, null);
  const isWedged = !hasRoomAt(table, barriers, start.point, radius);
  const isOpen = (from: Stop, to: Stop): boolean =>
    from === start && isWedged ? !firstEntry(barriers, from.point, to.point) : hasRoomBetween(map, from, to);
  if (isOpen(start, end)) return [end.point];

  // A*. Every turn may join every other, so a scan for the best costs no more than a heap would.
  const open = [end, ...map.turns.map((turn, index) => stopAt(turn, index, turn.toll))];
  start.effort = 0;
  for (let here = start; here !== end;) {
    let best = end;
    for (const next of open) {
      const effort = here.effort + distance(here.point, next.point) + next.toll;
      if (effort < next.effort && effort + next.toGoal < end.effort && isOpen(here, next)) {
        next.effort = effort;
        next.previous = here;
      }
      if (next.effort + next.toGoal < best.effort + best.toGoal) best = next;
    }
    if (best.effort === Infinity) return null;
    open.splice(open.indexOf(best), 1);
    here = best;
  }
  return waypointsTo(end);
}

function hasRoomBetween({ barriers, radius, turns, legs }: RouteMap, from: Stop, to: Stop): boolean {
  if (from.turn === null || to.turn === null || turns.length > MOST_TURNS_REMEMBERED) {
    return hasRoomAlong(barriers, from.point, to.point, radius);
  }
  if (!legs[from.turn]) chargeMemos(turns.length);
  const known = (legs[from.turn] ??= new Int8Array(turns.length));
  return (known[to.turn] ||= hasRoomAlong(barriers, from.point, to.point, radius) ? 1 : -1) > 0;
}

function waypointsTo(end: Stop): Point[] {
  const waypoints: Point[] = [];
  for (let stop = end; stop.previous; stop = stop.previous) waypoints.unshift(stop.point);
  return waypoints;
}
