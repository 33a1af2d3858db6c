import { idsOf } from '@sandtable/battle';
import {
  gap,
  inches,
  marksAlong,
  placesInView,
  pointInPolygon,
  poseAlong,
  screensBetween,
  type HiddenBy,
  type Piece,
  type Point,
} from '@sandtable/battlefield';
import { reachOf } from '../rules/weapons';
import type { Unit } from '../schemas/view';
import { membersOf } from '../state/state';
import type { Lookout, Route, Watch } from './battlefield';
import { pieceFor, type Ground } from './ground';
import { walk } from './walking';

/** A unit waits for whole inches of an enemy's move. */
const STRIDE = inches(1);

/** How far a crowded figure is let go before it is looked at again. */
const STEP_ON = inches(0.2);

/** One figure of a unit that is acting, whether or not it moves. */
interface Mover {
  /** The distances along its path at which it is looked for. The last is the path's length. */
  marks: number[];
  placeAt: (at: number) => Piece;
}

export interface UnitMove {
  routes: Route[];
  movers: Mover[];
  length: number;
}

export function moveOf(ground: Ground, unit: Unit, routes: Route[]): UnitMove {
  const movers = membersOf(ground.scene, unit.id).map(({ id }): Mover => {
    const { side, base, pose } = pieceFor(ground, id);
    const path = routes.find(({ figure }) => figure === id)?.path ?? [];
    const places = new Map<number, Piece>();
    return {
      marks: marksAlong(pose, path),
      placeAt(at) {
        let place = places.get(at);
        if (!place) places.set(at, (place = { id, side, base, pose: poseAlong(pose, path, at) }));
        return place;
      },
    };
  });
  return { routes, movers, length: Math.max(0, ...movers.map(({ marks }) => marks.at(-1) ?? 0)) };
}

function sentryAt(ground: Ground, piece: Piece, reach: number, zone: Point[] | null | undefined): HiddenBy {
  return (enemy) => {
    if (zone && !pointInPolygon(enemy.pose, zone)) return ['zone'];
    return gap(piece, enemy) > reach ? ['range'] : screensBetween(ground.table, piece, enemy, ground.sight);
  };
}

function seesAny(sentry: HiddenBy, enemies: Piece[]): boolean {
  return enemies.some((enemy) => sentry(enemy).length === 0);
}

/** The first distance, from one on, at which any sentry sees any mover. */
function nextInView(sentries: HiddenBy[], movers: Mover[], from: number): number | undefined {
  const starts = movers.map(({ placeAt }) => placeAt(from));
  if (sentries.some((sentry) => seesAny(sentry, starts))) return from;
  let first: number | undefined;
  for (const { marks, placeAt } of movers) {
    for (const sentry of sentries) {
      const ahead = marks.filter((at) => at > from && at < (first ?? Infinity) + STRIDE);
      if (ahead.length === 0) break;
      const { value: at } = placesInView([from, ...ahead], placeAt, sentry).next();
      if (at !== undefined) first = Math.min(at, first ?? at);
    }
  }
  return first;
}

/** The last distance after the start and before another at which any sentry sees any mover. */
function lastInView(sentries: HiddenBy[], movers: Mover[], before: number): number | undefined {
  const places = movers.flatMap(({ marks, placeAt }) => {
    const passed = [...marks.filter((at) => at < before), before];
    return sentries.flatMap((sentry) => [...placesInView(passed, placeAt, sentry)]);
  });
  return places.reduce((last, at) => Math.max(last, at), 0) || undefined;
}

/** A figure that is halted among its friends has to make room, which must not take it out of sight. */
function firstHaltInView(
  ground: Ground,
  { routes, movers, length }: UnitMove,
  sentries: HiddenBy[],
  from: number,
): number | undefined {
  const staysInView = (at: number): boolean => {
    const { steps } = walk(ground, routes, at);
    const halted = movers.map(({ placeAt }) => {
      const piece = placeAt(at);
      return { ...piece, pose: steps.find(({ figure }) => figure === piece.id)?.pose ?? piece.pose };
    });
    return sentries.some((sentry) => seesAny(sentry, halted));
  };
  const first = nextInView(sentries, movers, from);
  let at = first;
  while (at && at < length && !staysInView(at))
    at = nextInView(sentries, movers, Math.min(length, at + STEP_ON));
  return at ?? first;
}

export function firstSight(
  ground: Ground,
  move: UnitMove,
  { unit, trigger, wait, anyRange }: Lookout,
): ReturnType<Watch['firstSight']> {
  const limit = trigger?.when === 'within' ? (trigger.within ?? 0) : Infinity;
  const zone = trigger?.when === 'killZone' ? trigger.killZone : null;
  const members = membersOf(ground.scene, unit.id).map((figure) => {
    const piece = pieceFor(ground, figure.id);
    const firer = sentryAt(ground, piece, Math.min(limit, reachOf(ground.scene.tables, figure)), zone);
    return { id: figure.id, firer, sentry: anyRange ? sentryAt(ground, piece, limit, zone) : firer };
  });
  const sentries = members.map(({ sentry }) => sentry);

  const due = Math.min(move.length, Math.ceil(wait / STRIDE) * STRIDE);
  // A unit that is waiting gets its chance before the enemy slips out of sight.
  const at =
    firstHaltInView(ground, move, sentries, due) ??
    (due > 0 ? lastInView(sentries, move.movers, due) : undefined);
  if (at === undefined) return null;
  const enemies = move.movers.map(({ placeAt }) => placeAt(at));
  return { at, figures: idsOf(members.filter(({ firer }) => seesAny(firer, enemies))) };
}
