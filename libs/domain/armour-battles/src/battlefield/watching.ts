import { idsOf, type Side } from '@sandtable/battle';
import {
  distance,
  gap,
  inches,
  onlyPieces,
  overlaps,
  pathAfter,
  pathLength,
  pathUpTo,
  pieceOf,
  pointInPolygon,
  sees,
  standingProblem,
  survey,
  type Piece,
  type Table,
} from '@sandtable/battlefield';
import { knownEnemies } from '../rules/forces';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { Route, ShotChance } from '../schemas/terms';
import type { Battlefield, Watch } from './battlefield';
import { GOING, groundOf, pieceFor, SIGHT, SPOTTING_RANGE } from './ground';
import { poseOnRoute } from './routes';
import { aimBetween, hasLineOfFire } from './shots';

const SAMPLE_SPACING = inches(1);

interface Place {
  at: number;
  piece: Piece;
}

/** Places along a route. The last is one past its length, and stands for the final turn on the spot. */
function placesOn(piece: Piece, route: Route | null): Place[] {
  if (!route) return [{ at: 0, piece }];
  const length = pathLength(piece.pose, route.path);
  const places = [{ at: 0, piece }];
  for (let at = SAMPLE_SPACING; at < length; at += SAMPLE_SPACING) {
    places.push({ at, piece: { ...piece, pose: poseOnRoute(piece.pose, route, at) } });
  }
  const { x, y } = route.path.at(-1) ?? piece.pose;
  return [...places, { at: length + 1, piece: { ...piece, pose: { x, y, facing: route.facing } } }];
}

/** The route was judged without the hidden units, and others may have scooted into it since. */
function contactOn(
  table: Table,
  mover: Piece,
  route: Route,
  arrival: Piece,
): { piece: string; at: number } | undefined {
  const enemies = { ...onlyPieces(table, ({ side }) => side !== mover.side), terrain: [] };
  const { blocked, length } = survey(enemies, mover, route.path, GOING);
  if (blocked?.by === 'enemy') return blocked;
  const underfoot = enemies.pieces.find((enemy) => overlaps(arrival, enemy));
  return underfoot && { piece: underfoot.id, at: length };
}

/** Most pairs are settled by the distance between their centres, which costs far less than their gap. */
function isWithin(a: Piece, b: Piece, range: number): boolean {
  const outside = range + a.base.length + a.base.width;
  if (Math.abs(a.pose.x - b.pose.x) > outside || Math.abs(a.pose.y - b.pose.y) > outside) return false;
  const apart = distance(a.pose, b.pose);
  return apart <= outside && (apart <= range || gap(a, b) <= range);
}

export function watch(state: State, exposed: Unit, watchers: Unit[]): Watch {
  const { table, route } = groundOf(state);
  const mover = pieceFor(state, exposed);
  const all = placesOn(mover, route);
  const contact = route && contactOn(table, mover, route, all.at(-1)?.piece ?? mover);
  // A unit can be halted only where it could stay.
  const places = all.filter(
    ({ at, piece }) => at === 0 || (at <= (contact?.at ?? at) && !standingProblem(table, piece, GOING)),
  );

  const sightings = watchers.flatMap((watcher) => {
    const { profile } = watcher;
    const from = pieceFor(state, watcher);
    return places
      .filter(
        ({ piece }) => isWithin(from, piece, profile.longRange) && hasLineOfFire(table, profile, from, piece),
      )
      .map(({ at, piece }) => ({
        unit: watcher.id,
        at,
        pose: piece.pose,
        aim: aimBetween(table, profile, from, piece),
      }));
  });
  return { sightings, end: places.at(-1)?.at ?? 0, contact: contact?.piece ?? null };
}

function spots(table: Table, viewer: Piece, hidden: Piece): boolean {
  return isWithin(viewer, hidden, SPOTTING_RANGE) && sees(table, viewer, hidden, SIGHT);
}

export const progress: Battlefield['progress'] = (state, unit, at) => {
  const { table, route } = groundOf(state);
  if (!route || at === 0) return undefined;
  const mover = pieceFor(state, unit);
  const passed = placesOn(mover, route).filter((place) => place.at <= at);
  const { x, y } = mover.pose;
  const length = pathLength(mover.pose, route.path);
  const hidden = state.units.filter((each) => each.hidden && each.side !== unit.side);
  return {
    distance: Math.min(at, length),
    track: {
      path: [{ x, y }, ...pathUpTo(mover.pose, route.path, at)],
      pose: passed.at(-1)?.piece.pose ?? mover.pose,
    },
    rest: at > length ? null : { ...route, path: pathAfter(mover.pose, route.path, at) },
    spotted: idsOf(
      hidden.filter((each) => passed.some(({ piece }) => spots(table, piece, pieceFor(state, each)))),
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
