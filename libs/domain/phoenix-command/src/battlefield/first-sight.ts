import {
  gap,
  inches,
  marksAlong,
  placesInView,
  pointInPolygon,
  posed,
  posesAlong,
  screensBetween,
  type HiddenBy,
  type Observer,
  type Piece,
  type Point,
} from '@sandtable/battlefield';
import { reachOf } from '../rules/weapons';
import type { Unit } from '../schemas/view';
import { membersOf } from '../state/state';
import type { Lookout, Route, Watch } from './battlefield';
import { pieceFor, type Ground } from './ground';
import { walk, type Sentry } from './routes';

/** A unit waits for whole inches of an enemy's move. */
const STRIDE = inches(1);

/** How far a crowded figure is let go before it is looked at again. */
const STEP_ON = inches(0.2);

const OUT_OF_ZONE = ['zone'];
const OUT_OF_RANGE = ['range'];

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
  const movers = membersOf(ground.state, unit.id).map(({ id }): Mover => {
    const piece = pieceFor(ground, id);
    const path = routes.find(({ figure }) => figure === id)?.path ?? [];
    const poseAt = posesAlong(piece.pose, path);
    const places = new Map<number, Piece>();
    return {
      marks: marksAlong(piece.pose, path),
      placeAt(at) {
        let place = places.get(at);
        if (!place) places.set(at, (place = posed(piece, poseAt(at))));
        return place;
      },
    };
  });
  return { routes, movers, length: Math.max(0, ...movers.map(({ marks }) => marks.at(-1) ?? 0)) };
}

function sentryAt(ground: Ground, piece: Piece, reach: number, zone: Point[] | null | undefined): HiddenBy {
  return (enemy) => {
    if (zone && !pointInPolygon(enemy.pose, zone)) return OUT_OF_ZONE;
    return gap(piece, enemy) > reach
      ? OUT_OF_RANGE
      : screensBetween(ground.table, piece, enemy, ground.sight);
  };
}

function seesAny(sentry: HiddenBy, enemies: Piece[]): boolean {
  return enemies.some((enemy) => sentry(enemy).length === 0);
}

/** The first distance, from one on, at which any sentry sees any mover. */
function nextInView(sentries: Observer[], movers: Mover[], from: number): number | undefined {
  const starts = movers.map(({ placeAt }) => placeAt(from));
  if (sentries.some(({ hiddenBy }) => seesAny(hiddenBy, starts))) return from;
  let first: number | undefined;
  for (const { marks, placeAt } of movers) {
    const onward = (): number[] => [
      from,
      ...marks.filter((at) => at > from && at < (first ?? Infinity) + STRIDE),
    ];
    let ahead = onward();
    for (const sentry of sentries) {
      if (ahead.length === 1) break;
      const { value: at } = placesInView(ahead, placeAt, sentry).next();
      if (at === undefined) continue;
      first = Math.min(at, first ?? at);
      ahead = onward();
    }
  }
  return first;
}

/** The distances after the start and before another at which any sentry sees any mover, the last first. */
function earlierInView(sentries: Observer[], movers: Mover[], before: number): number[] {
  const places = movers.flatMap(({ marks, placeAt }) => {
    const passed = [...marks.filter((at) => at < before), before];
    return sentries.flatMap((sentry) => [...placesInView(passed, placeAt, sentry)]);
  });
  return [...new Set(places)].filter((at) => at > 0).sort((a, b) => b - a);
}

export function sentriesFor(ground: Ground, { unit, trigger, anyRange }: Lookout): Sentry[] {
  const limit = trigger?.when === 'within' ? (trigger.within ?? 0) : Infinity;
  const zone = trigger?.when === 'killZone' ? trigger.killZone : null;
  return membersOf(ground.state, unit.id).map((figure) => {
    const piece = pieceFor(ground, figure.id);
    const reach = Math.min(limit, reachOf(ground.state.tables, figure));
    const range = anyRange ? limit : reach;
    const noShotBy = sentryAt(ground, piece, reach, zone);
    const hiddenBy = anyRange ? sentryAt(ground, piece, range, zone) : noShotBy;
    return { table: ground.table, rules: ground.sight, piece, range, hiddenBy, noShotBy };
  });
}

export function firstSight(
  ground: Ground,
  { routes, movers, length }: UnitMove,
  lookout: Lookout,
): ReturnType<Watch['firstSight']> {
  const sentries = sentriesFor(ground, lookout);
  // Figures who are halted among their friends have to make room, and there may be none in sight.
  const haltedAt = (at: number): Piece[] => {
    const steps = at > 0 ? walk(ground, routes, at, sentries).steps : [];
    return movers.map(({ placeAt }) => {
      const piece = placeAt(at);
      return posed(piece, steps.find(({ figure }) => figure === piece.id)?.pose ?? piece.pose);
    });
  };
  const haltInView = (at: number): ReturnType<Watch['firstSight']> => {
    const halted = haltedAt(at);
    if (!sentries.some(({ hiddenBy }) => seesAny(hiddenBy, halted))) return null;
    const firers = sentries.filter(({ noShotBy }) => seesAny(noShotBy, halted));
    return { at, figures: firers.map(({ piece }) => piece.id) };
  };

  const due = Math.min(length, Math.ceil(lookout.wait / STRIDE) * STRIDE);
  for (let at = nextInView(sentries, movers, due); at !== undefined;) {
    const sight = haltInView(at);
    if (sight) return sight;
    at = at < length ? nextInView(sentries, movers, Math.min(length, at + STEP_ON)) : undefined;
  }
  // A unit that is waiting gets its chance before the enemy slips out of sight.
  for (const at of due > 0 ? earlierInView(sentries, movers, due) : []) {
    const sight = haltInView(at);
    if (sight) return sight;
  }
  return null;
}
