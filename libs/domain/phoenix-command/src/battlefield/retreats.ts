import { idsOf, opponentOf } from '@sandtable/battle';
import {
  advance,
  bearing,
  bearingTo,
  distanceToEdge,
  findRoute,
  inches,
  onlyPieces,
  pathLength,
  standingProblem,
  withPiece,
  withPose,
  type Piece,
  type Point,
} from '@sandtable/battlefield';
import type { Step } from '../schemas/events';
import type { Figure, Unit } from '../schemas/view';
import { exposedFiguresOf, forceOf, membersOf } from '../state/state';
import type { Dash } from './battlefield';
import { groundOf, isSheltered, nearestThreat, pieceFor, standingAt, touches, type Ground } from './ground';
import { nearestRefuge } from './refuges';
import { affordable, atEndOf, nearestRoom, stepTo, surveyPath } from './routes';

/** A run shorter than this gets a figure nowhere. */
const HEADWAY = inches(1);

/** A hidden enemy has no say in where a figure runs. */
function asKnownTo(ground: Ground, { side }: Figure): Ground {
  const known = new Set(idsOf(exposedFiguresOf(ground.state, opponentOf(side))));
  return groundOf(
    ground.state,
    onlyPieces(ground.table, (piece) => piece.side === side || known.has(piece.id)),
  );
}

function runTo(ground: Ground, piece: Piece, path: Point[]): Step {
  return stepTo(piece, path, nearestRoom(ground, ground.table, atEndOf(piece, path)), false);
}

function dash(actual: Ground, figure: Figure, allowance: number, otherwise: 'stay' | 'run'): Dash {
  const ground = asKnownTo(actual, figure);
  const { state, table } = ground;
  const piece = pieceFor(ground, figure.id);
  const homeward = bearingTo(forceOf(state, figure.side).edge);
  const threat = nearestThreat(ground, figure)?.pose ?? advance(piece.pose, homeward + 180, allowance);
  if (isSheltered(ground, threat, piece)) return { figure: figure.id, step: null, reachesCover: true };

  const refuge = nearestRefuge(table, { from: piece.pose, threat, allowance }, (spot) => {
    const there = standingAt(piece, spot);
    if (!isSheltered(ground, threat, there) || standingProblem(table, there, ground.movement)) return false;
    const { cost, blocked } = surveyPath(ground, piece, [spot]);
    return !blocked && cost <= allowance;
  });
  if (refuge) return { figure: figure.id, step: runTo(actual, piece, [refuge]), reachesCover: true };
  const away = [advance(piece.pose, bearing(threat, piece.pose), allowance)];
  const step = otherwise === 'run' ? runTo(actual, piece, affordable(ground, piece, away, allowance)) : null;
  return { figure: figure.id, step, reachesCover: false };
}

export function dashForCover(
  start: Ground,
  figures: Figure[],
  allowance: number,
  otherwise: 'stay' | 'run',
): Dash[] {
  let ground = start;
  return figures.map((figure) => {
    const found = dash(ground, figure, allowance, otherwise);
    if (found.step?.pose) ground = groundOf(ground.state, withPose(ground.table, figure.id, found.step.pose));
    return found;
  });
}

export function runForEdge(actual: Ground, figure: Figure): Step | 'gone' | 'cornered' {
  const ground = asKnownTo(actual, figure);
  const { state, table } = ground;
  const piece = pieceFor(ground, figure.id);
  if (table.pieces.some((other) => other.side !== figure.side && touches(ground, piece, other)))
    return 'cornered';

  const { edge } = forceOf(state, figure.side);
  const { doubleTime, base } = state.tables.distances;
  const exit = advance(
    piece.pose,
    bearingTo(edge),
    Math.max(0, distanceToEdge(table, piece.pose, edge) - base / 2),
  );
  const path = findRoute(table, piece, exit, ground.movement);
  if (!path) return 'cornered';
  const { cost, blocked } = surveyPath(ground, piece, path);
  if (!blocked && cost <= doubleTime) return 'gone';
  const step = runTo(actual, piece, affordable(ground, piece, path, doubleTime));
  return pathLength(piece.pose, step.path) < HEADWAY ? 'cornered' : step;
}

export function retreat(ground: Ground, unit: Unit): Step[] {
  const { formingUpPoint } = forceOf(ground.state, unit.side);
  if (!formingUpPoint) return [];
  const members = idsOf(membersOf(ground.state, unit.id));
  let table = onlyPieces(ground.table, ({ id }) => !members.includes(id));
  return members.map((id) => {
    const piece = pieceFor(ground, id);
    const arrived = nearestRoom(ground, table, standingAt(piece, formingUpPoint));
    table = withPiece(table, arrived);
    return stepTo(piece, findRoute(table, piece, arrived.pose, ground.movement) ?? [], arrived, false);
  });
}
