import { chargeMemos, Memo } from '@sandtable/battle';
import { entryShare } from './blockage';
import { isPointOnTable } from './edges';
import { contains, featuresAlong, featuresOf, sidesAlong, type Feature, type Side } from './features';
import { distance, wholePoint, type Point } from './points';
import { collide, outerRadius, stripShape } from './shapes';
import type { Base, Table, Terrain, TerrainKind } from './table';

/** The places where a route for one size of base may turn, round one set of impassable terrain. */
export interface RouteMap {
  readonly barriers: readonly Feature[];
  readonly width: number;
  readonly turns: readonly Point[];
  /** The effort from each turn to each other, worked out on first use; 0 until then. */
  readonly efforts: Float64Array[];
}

/** A leg that brushes terrain is legal, but the piece cannot stop on it, so a roomier way is preferred. */
const SQUEEZE_EFFORT = 3;

/** Where there is no room to swing wide of a corner, a route may turn nearer to it. */
const SHARES_OF_CLEARANCE = [1.1, 0.6, 0.3, 0.1];

const BYTES_PER_TURN = 48;
const routeMaps = new Memo<readonly Terrain[], Map<string, RouteMap>>();

export function routeMapFor(table: Table, base: Base, impassable: readonly TerrainKind[]): RouteMap {
  const maps = routeMaps.get(table.terrain) ?? routeMaps.set(table.terrain, new Map());
  const clearance = outerRadius(base);
  const key = `${table.width} ${table.depth} ${base.width} ${clearance} ${impassable.join()}`;
  let map = maps.get(key);
  if (!map) {
    const barriers = featuresOf(table, impassable);
    const turns = barriers.flatMap((barrier) => turnsRound(table, barriers, barrier, clearance));
    chargeMemos(turns.length * BYTES_PER_TURN);
    maps.set(key, (map = { barriers, width: base.width, turns, efforts: [] }));
  }
  return map;
}

/** The length of a leg, more if it is a squeeze, and Infinity if it is barred. */
export function effortOf({ barriers, width }: RouteMap, from: Point, to: Point): number {
  const near = featuresAlong(barriers, from, to, width / 2);
  if (near.some((barrier) => entryShare(barrier, from, to, from) !== undefined)) return Infinity;
  const strip = stripShape(from, to, width);
  const isSqueeze = near.some((barrier) =>
    sidesAlong(barrier, from, to, width / 2).some(({ shape }) => collide(strip, shape)),
  );
  return distance(from, to) * (isSqueeze ? SQUEEZE_EFFORT : 1);
}

function turnsRound(
  table: Table,
  barriers: readonly Feature[],
  barrier: Feature,
  clearance: number,
): Point[] {
  const isFree = (point: Point): boolean =>
    isPointOnTable(table, point) && !barriers.some((other) => contains(other, point));
  return cornersOf(barrier).flatMap(({ at, outward }) => {
    const options = SHARES_OF_CLEARANCE.map((share) =>
      wholePoint(at.x + outward.x * clearance * share, at.y + outward.y * clearance * share),
    );
    return options.find(isFree) ?? [];
  });
}

/** A corner, and a step away from it that ends one unit clear of the sides that meet there. */
interface Corner {
  readonly at: Point;
  readonly outward: Point;
}

function cornersOf({ sides, isArea }: Feature): Corner[] {
  return sides.flatMap((side, index) => {
    const next = sides[index + 1] ?? (isArea ? sides[0] : undefined);
    const corners = next ? bend(side, next) : tip(side.to, side.shape.aheadX, side.shape.aheadY);
    const isLooseStart = index === 0 && !isArea;
    return isLooseStart ? [...tip(side.from, -side.shape.aheadX, -side.shape.aheadY), ...corners] : corners;
  });
}

function bend({ to: at, shape: arriving }: Side, { shape: leaving }: Side): Corner[] {
  const turn = Math.abs(arriving.aheadX * leaving.aheadY - arriving.aheadY * leaving.aheadX);
  const onward = arriving.aheadX * leaving.aheadX + arriving.aheadY * leaving.aheadY;
  const x = arriving.aheadX - leaving.aheadX;
  const y = arriving.aheadY - leaving.aheadY;
  // One turn clear of both sides of a sharp corner would be far out, so it is rounded like a wall's end.
  if (onward < -0.5) {
    const length = Math.sqrt(x * x + y * y);
    return tip(at, x / length, y / length);
  }
  return turn < 1e-9 ? [] : [{ at, outward: { x: x / turn, y: y / turn } }];
}

function tip(at: Point, aheadX: number, aheadY: number): Corner[] {
  return [1, -1].map((side) => ({ at, outward: { x: aheadX - aheadY * side, y: aheadY + aheadX * side } }));
}
