import {
  advance,
  bearing,
  distance,
  enemyInTheWay,
  holding,
  isInside,
  onlyPieces,
  pathAfter,
  pathLength,
  pathUpTo,
  poseAlong,
  posed,
  reach,
  standingProblem,
  survey,
  withPiece,
  type Blockage,
  type HiddenBy,
  type Observer,
  type Path,
  type Piece,
  type Point,
  type StandingProblem,
  type Survey,
  type Table,
} from '@sandtable/battlefield';
import type { Step } from '../schemas/events';
import { figureOf, nameOf } from '../state/state';
import type { Route, RouteFault } from './battlefield';
import { pieceFor, standingAt, type Ground } from './ground';

const NUDGE = 20;
const TURNS_FROM_BEHIND = [180, 150, 210, 120, 240, 90, 270, 60, 300, 30, 330, 0];

function tollOf({ state }: Ground, { terrain }: Survey['crossings'][number]): number {
  return state.tables.terrain.find(({ kind }) => kind === terrain.kind)?.crossing ?? 0;
}

/** What a path costs with its slow going and its crossings, and what blocks it. */
export function surveyPath(ground: Ground, piece: Piece, path: Path): Survey {
  const { length, cost, crossings, blocked } = survey(ground.table, piece, path, ground.movement);
  return {
    length,
    cost: crossings.reduce((sum, each) => sum + tollOf(ground, each), cost),
    crossings,
    blocked,
  };
}

/** As much of a path as is open and within an allowance. */
export function affordable(ground: Ground, piece: Piece, path: Path, allowance: number): Point[] {
  const { crossings, blocked, length } = survey(ground.table, piece, path, ground.movement);
  let left = allowance;
  let limit = blocked ? blocked.at - 2 : length;
  for (const crossing of crossings) {
    if (crossing.costBefore + tollOf(ground, crossing) > left) {
      limit = Math.min(limit, crossing.at - NUDGE);
      break;
    }
    left -= tollOf(ground, crossing);
  }
  return pathUpTo(piece.pose, path, Math.min(limit, reach(ground.table, piece, path, ground.movement, left)));
}

export function atEndOf(piece: Piece, path: Path): Piece {
  const end = path.at(-1);
  return end ? standingAt(piece, end, bearing(path.at(-2) ?? piece.pose, end)) : piece;
}

function inWords({ state }: Ground, problem: Blockage | StandingProblem): string {
  if (problem.by === 'edge') return 'the edge of the table';
  if (problem.by !== 'terrain') return nameOf(state, problem.piece);
  return problem.terrain.name ?? `the ${problem.terrain.kind === 'lowWall' ? 'wall' : problem.terrain.kind}`;
}

export function withPieces(table: Table, pieces: Piece[]): Table {
  const moved = new Map(pieces.map((piece) => [piece.id, piece]));
  return holding(
    table,
    table.pieces.map((piece) => moved.get(piece.id) ?? piece),
  );
}

/** Figures move together, so each may end where another began. */
export function faultInPlaces(ground: Ground, pieces: Piece[], zone?: Point[]): RouteFault | null {
  const table = withPieces(ground.table, pieces);
  for (const piece of pieces) {
    const problem = standingProblem(table, piece, ground.movement);
    if (problem) return { figure: piece.id, kind: 'noRoom', by: inWords(ground, problem) };
    if (zone && !isInside(piece, zone)) return { figure: piece.id, kind: 'outsideZone' };
  }
  return null;
}

export function faultInRoutes(ground: Ground, routes: Route[]): RouteFault | null {
  const moving = routes.filter(({ path }) => path.length > 0);
  for (const { figure, path, allowance } of moving) {
    const { cost, blocked } = surveyPath(ground, pieceFor(ground, figure), path);
    if (blocked) return { figure, kind: 'blocked', by: inWords(ground, blocked) };
    if (cost > allowance) return { figure, kind: 'tooFar', cost, allowance };
  }
  return faultInPlaces(
    ground,
    moving.map(({ figure, path }) => atEndOf(pieceFor(ground, figure), path)),
  );
}

/** A figure who is watching a move. `hiddenBy` is what keeps him from acting on a mover. */
export interface Sentry extends Observer {
  /** What keeps him from firing at one. */
  noShotBy: HiddenBy;
}

/** The free places on some bearings from a figure, nearest first. */
function* roomsAround(
  { movement }: Ground,
  table: Table,
  piece: Piece,
  bearings: number[],
  within: number,
): Generator<Piece, undefined> {
  const bare = holding(table, []);
  for (let away = NUDGE; away < within; away += NUDGE) {
    for (const way of bearings) {
      const moved = standingAt(piece, advance(piece.pose, way, away));
      if (standingProblem(table, moved, movement)) continue;
      if (survey(bare, piece, [moved.pose], movement).blocked?.by !== 'terrain') yield moved;
    }
  }
}

/** A narrow view has room only along its length, so the sentries' own lines are tried too. */
function roomInSight(
  ground: Ground,
  table: Table,
  piece: Piece,
  bearings: number[],
  sentries: Sentry[],
): Piece | undefined {
  for (const test of ['noShotBy', 'hiddenBy'] as const) {
    const seers = sentries.filter((sentry) => sentry[test](piece).length === 0);
    if (seers.length === 0) continue;
    const lines = seers.flatMap(({ piece: { pose } }) => [
      bearing(pose, piece.pose),
      bearing(piece.pose, pose),
    ]);
    const ways = [...new Set([...bearings, ...lines])];
    for (const room of roomsAround(ground, table, piece, ways, ground.state.tables.distances.move))
      if (seers.some((sentry) => sentry[test](room).length === 0)) return room;
  }
  return undefined;
}

/** The nearest free place, looking behind the figure first. One whom a sentry sees stays in his sight if he can. */
export function nearestRoom(ground: Ground, table: Table, piece: Piece, sentries: Sentry[] = []): Piece {
  if (!standingProblem(table, piece, ground.movement)) return piece;
  const bearings = TURNS_FROM_BEHIND.map((turn) => piece.pose.facing + turn);
  return (
    roomInSight(ground, table, piece, bearings, sentries) ??
    roomsAround(ground, table, piece, bearings, table.width + table.depth).next().value ??
    piece
  );
}

export function stepTo(from: Piece, path: Path, { pose }: Piece, prone: boolean): Step {
  const points = [from.pose, ...path, pose].map(({ x, y }) => ({ x, y }));
  const trace = points.filter(
    (point, index) => index === 0 || distance(point, points[index - 1] ?? point) > 0,
  );
  return { figure: from.id, path: trace, pose, prone };
}

/**
 * How far a figure gets along a route that was legal when it was ordered. A halt on the way may have shifted the figure
 * a little, so it may brush terrain, though not cross it.
 */
function openLength({ table, movement }: Ground, piece: Piece, path: Path): number {
  const centre = {
    id: piece.id,
    side: piece.side,
    base: { shape: piece.base.shape, width: 1, length: 1 },
    pose: piece.pose,
  };
  return Math.min(
    enemyInTheWay(table, piece, path)?.at ?? Infinity,
    survey(holding(table, []), centre, path, movement).blocked?.at ?? Infinity,
  );
}

export function walk(
  ground: Ground,
  routes: Route[],
  far: number,
  sentries: Sentry[] = [],
): { steps: Step[]; rest: Route[] } {
  const legs = routes.map((route) => {
    const piece = pieceFor(ground, route.figure);
    const length = pathLength(piece.pose, route.path);
    const end = Math.min(length, openLength(ground, piece, route.path));
    return { route, piece, walked: Math.min(far, end), isDone: far >= end };
  });

  const walkers = new Set(legs.filter(({ walked }) => walked > 0).map(({ piece }) => piece.id));
  let table = onlyPieces(ground.table, ({ id }) => !walkers.has(id));
  const steps: Step[] = [];
  // Those who arrive have first claim on their places; the rest make room.
  for (const { route, piece, walked, isDone } of legs.toSorted(
    (a, b) => Number(b.isDone) - Number(a.isDone),
  )) {
    const wasProne = figureOf(ground.state, piece.id).prone;
    const prone = isDone ? route.prone : wasProne && walked === 0;
    if (walked === 0) {
      if (prone !== wasProne) steps.push(stepTo(piece, [], piece, prone));
      continue;
    }
    const stopped = nearestRoom(
      ground,
      table,
      posed(piece, poseAlong(piece.pose, route.path, walked)),
      sentries,
    );
    table = withPiece(table, stopped);
    steps.push(stepTo(piece, pathUpTo(piece.pose, route.path, walked), stopped, prone));
  }
  const rest = legs.map(({ route, piece, walked, isDone }) => ({
    ...route,
    path: isDone ? [] : pathAfter(piece.pose, route.path, walked),
  }));
  return { steps, rest };
}
