import { idsOf, type Side } from '@sandtable/battle';
import {
  distance,
  enemyInTheWay,
  isFurtherThan,
  lastStandingPoint,
  marksAlong,
  overlaps,
  pathAfter,
  pathLength,
  pathUpTo,
  pieceOf,
  placesInView,
  pointInPolygon,
  posed,
  sees,
  standingProblem,
  type HiddenBy,
  type Piece,
  type Table,
} from '@sandtable/battlefield';
import { knownEnemies } from '../rules/forces';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { Route, ShotChance } from '../schemas/terms';
import type { Battlefield, Watch } from './battlefield';
import { GOING, groundOf, pieceFor, SIGHT, SPOTTING_RANGE } from './ground';
import { posesOnRoute } from './routes';
import { aimBetween, obstaclesToFire } from './shots';

const OUT_OF_RANGE = ['range'];

/** A move, as the places along it. The last is one past its length, and stands for the final turn on the spot. */
interface Course {
  marks: number[];
  placeAt: (at: number) => Piece;
}

function courseOf(piece: Piece, route: Route | null): Course {
  if (!route) return { marks: [0], placeAt: () => piece };
  const marks = marksAlong(piece.pose, route.path);
  const length = marks.at(-1) ?? 0;
  const { x, y } = route.path.at(-1) ?? piece.pose;
  const poseAt = posesOnRoute(piece.pose, route);
  const places = new Map([[length + 1, posed(piece, { x, y, facing: route.facing })]]);
  return {
    marks: [...marks.filter((at) => at === 0 || at < length), length + 1],
    placeAt(at) {
      let place = places.get(Math.min(at, length + 1));
      if (!place) places.set(at, (place = posed(piece, poseAt(at))));
      return place;
    },
  };
}

/** The route was judged without the hidden units, and others may have scooted into it since. */
function contactOn(
  table: Table,
  mover: Piece,
  route: Route,
  arrival: Piece,
): { piece: string; at: number } | undefined {
  const met = enemyInTheWay(table, mover, route.path);
  if (met) return met;
  const underfoot = table.pieces.find((other) => other.side !== mover.side && overlaps(arrival, other));
  return underfoot && { piece: underfoot.id, at: pathLength(mover.pose, route.path) };
}

function isWithin(a: Piece, b: Piece, range: number): boolean {
  return distance(a.pose, b.pose) <= range + a.base.length + a.base.width && !isFurtherThan(a, b, range);
}

export function watch(state: State, exposed: Unit, watchers: Unit[]): Watch {
  const { table, route } = groundOf(state);
  const mover = pieceFor(state, exposed);
  const { marks, placeAt } = courseOf(mover, route);
  const contact = route && contactOn(table, mover, route, placeAt(marks.at(-1) ?? 0));
  const rooms = new Map<number, boolean>();
  const hasRoom = (at: number): boolean => {
    if (!rooms.has(at)) rooms.set(at, !standingProblem(table, placeAt(at), GOING));
    return rooms.get(at) === true;
  };
  const end = marks.findLast((at) => at <= (contact?.at ?? at) && hasRoom(at)) ?? 0;
  const passed = marks.filter((at) => at <= end);

  const sightings: ShotChance[] = [];
  for (const watcher of watchers) {
    const { profile } = watcher;
    const from = pieceFor(state, watcher);
    const hiddenBy: HiddenBy = (there) =>
      isWithin(from, there, profile.longRange) ? obstaclesToFire(table, profile, from, there) : OUT_OF_RANGE;
    const places = placesInView(passed, placeAt, {
      table,
      rules: SIGHT,
      piece: from,
      range: profile.longRange,
      hiddenBy,
    });
    // Of two like shots the first is offered, and it is better taken where the mover can be halted.
    for (const at of [...places].sort((a, b) => Number(hasRoom(b)) - Number(hasRoom(a)))) {
      const there = placeAt(at);
      sightings.push({
        unit: watcher.id,
        at,
        pose: there.pose,
        aim: aimBetween(table, profile, from, there),
      });
    }
  }
  const spotsBefore = (hidden: Unit, at: number): boolean =>
    passed.some((mark) => mark < at && spots(table, placeAt(mark), pieceFor(state, hidden)));
  return { sightings, end, contact: contact?.piece ?? null, spotsBefore };
}

export function spots(table: Table, viewer: Piece, hidden: Piece): boolean {
  return isWithin(viewer, hidden, SPOTTING_RANGE) && sees(table, viewer, hidden, SIGHT);
}

/** A unit is fired at wherever it is seen. If it has no room to stay there, it halts at the last place that had. */
export const progress: Battlefield['progress'] = (state, unit, wanted) => {
  const { table, route } = groundOf(state);
  if (!route) return undefined;
  const mover = pieceFor(state, unit);
  const { marks, placeAt } = courseOf(mover, route);
  const hasRoom = !standingProblem(table, placeAt(wanted), GOING);
  const at = hasRoom ? wanted : lastStandingPoint(table, mover, route.path, wanted, GOING);
  if (at === 0) return undefined;
  const passed = [...marks.filter((mark) => mark < at), at];
  const { x, y } = mover.pose;
  const length = pathLength(mover.pose, route.path);
  const hidden = state.units.filter((each) => each.hidden && each.side !== unit.side);
  return {
    distance: Math.min(at, length),
    track: { path: [{ x, y }, ...pathUpTo(mover.pose, route.path, at)], pose: placeAt(at).pose },
    rest: at > length ? null : { ...route, path: pathAfter(mover.pose, route.path, at) },
    spotted: idsOf(
      hidden.filter((each) => passed.some((mark) => spots(table, placeAt(mark), pieceFor(state, each)))),
    ),
  };
};

export function spotted(state: State): string[] {
  const { table } = groundOf(state);
  const hidden = state.units.filter((unit) => unit.hidden);
  if (hidden.length === 0) return [];
  const lookingFor = (side: Side): Piece[] =>
    knownEnemies(state, side).map((enemy) => pieceFor(state, enemy));
  const lookouts = { blue: lookingFor('blue'), red: lookingFor('red') };
  const isSpotted = (unit: Unit): boolean => {
    const piece = pieceOf(table, unit.id);
    return piece !== undefined && lookouts[unit.side].some((lookout) => spots(table, lookout, piece));
  };
  return idsOf(hidden.filter(isSpotted));
}

export function entersKillZone({ ground }: State, { unit, pose }: ShotChance): boolean {
  const zone = ground?.killZones.find(({ id }) => id === unit);
  return zone !== undefined && pose !== null && pointInPolygon(pose, zone.outline);
}
