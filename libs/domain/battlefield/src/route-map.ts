import { chargeMemos, Memo } from '@sandtable/battle';
import { featuresOf, type Feature, type Side } from './features';
import { exactDistance, shifted, sideOf, type Point } from './points';
import { hasRoomAt, widthOf } from './room';
import { outerRadius } from './shapes';
import type { Base, Table, Terrain, TerrainKind } from './table';

export interface Turn extends Point {
  /** The length of detour that is worth making to avoid it. */
  readonly toll: number;
}

/** The places where a route for one size of base may turn, round one set of impassable terrain. */
export interface RouteMap {
  readonly barriers: readonly Feature[];
  /** Half the width that the base needs. */
  readonly radius: number;
  readonly turns: readonly Turn[];
  /** Whether the leg from each turn to each other is open (1) or barred (-1), worked out on first use; 0 until then. */
  readonly legs: Int8Array[];
}

/** A route keeps this much more than it needs from terrain, so that rounding a point of it does no harm. */
export const SPARE_ROOM = 2;

/** A wide turn leaves a base room to stop facing any way, with a tenth to spare. */
const WIDE = 1.1;

/** More than a tight turn can save, for each length that it is nearer to its corner. So it is taken only in a gap. */
const TIGHT_TOLL = 3;

const BYTES_PER_TURN = 56;
const routeMaps = new Memo<readonly Terrain[], Map<string, RouteMap>>();

export function routeMapFor(table: Table, base: Base, impassable: readonly TerrainKind[]): RouteMap {
  const maps = routeMaps.get(table.terrain) ?? routeMaps.set(table.terrain, new Map());
  const radius = outerRadius(widthOf(base));
  const tight = radius + SPARE_ROOM;
  const wide = Math.max(tight, outerRadius(base) * WIDE);
  const key = `${table.width} ${table.depth} ${radius} ${wide} ${impassable.join()}`;
  let map = maps.get(key);
  if (!map) {
    const barriers = featuresOf(table, impassable);
    const fits = (point: Point): boolean => hasRoomAt(table, barriers, point, radius);
    const corners = barriers.flatMap(cornersOf);
    const turnsAt = (clearance: number, toll: number): Turn[] =>
      corners.flatMap((corner) => turnsRound(corner, clearance, fits)).map(({ x, y }) => ({ x, y, toll }));
    const turns = [
      ...turnsAt(wide, 0),
      ...(base.shape === 'round' ? [] : turnsAt(tight, (wide - tight) * TIGHT_TOLL)),
    ];
    chargeMemos(turns.length * BYTES_PER_TURN);
    maps.set(key, (map = { barriers, radius, turns, legs: [] }));
  }
  return map;
}

/** A corner, and the ways straight out from the two sides that meet there, as unit vectors. */
interface Corner {
  readonly at: Point;
  readonly first: Point;
  readonly second: Point;
}

/** Cosines of the angle between a corner's two ways out. */
const TOO_SHARP_FOR_ONE_TURN = -0.5;
const TOO_BLUNT_FOR_TWO_TURNS = 0.6;

/** One turn that is clear of both sides; or where that is far out or has no room, two that are nearer. */
function turnsRound(
  { at, first, second }: Corner,
  clearance: number,
  fits: (point: Point) => boolean,
): Point[] {
  const cosine = first.x * second.x + first.y * second.y;
  const sum = { x: first.x + second.x, y: first.y + second.y };
  if (cosine >= TOO_SHARP_FOR_ONE_TURN) {
    const turn = shifted(at, (sum.x * clearance) / (1 + cosine), (sum.y * clearance) / (1 + cosine));
    if (fits(turn)) return [turn];
    if (cosine > TOO_BLUNT_FOR_TWO_TURNS) return [];
  }
  const size = exactDistance({ x: 0, y: 0 }, sum);
  const middle = { x: sum.x / size, y: sum.y / size };
  return [first, second].flatMap((way) => turnsRound({ at, first: way, second: middle }, clearance, fits));
}

function cornersOf({ sides, isArea }: Feature): Corner[] {
  return sides.flatMap((side, index) => {
    const { aheadX, aheadY } = side.shape;
    const next = sides[index + 1] ?? (isArea ? sides[0] : undefined);
    const corners = next ? bend(side, next) : tip(side.to, aheadX, aheadY);
    return index === 0 && !isArea ? [...tip(side.from, -aheadX, -aheadY), ...corners] : corners;
  });
}

/** The outside of a bend. */
function bend(arriving: Side, leaving: Side): Corner[] {
  const hand = Math.sign(sideOf(arriving.from, arriving.to, leaving.to));
  const outFrom = ({ shape }: Side): Point => ({ x: shape.aheadY * hand, y: -shape.aheadX * hand });
  if (hand !== 0) return [{ at: arriving.to, first: outFrom(arriving), second: outFrom(leaving) }];
  const { aheadX, aheadY } = arriving.shape;
  const doublesBack = aheadX * leaving.shape.aheadX + aheadY * leaving.shape.aheadY < 0;
  return doublesBack ? tip(arriving.to, aheadX, aheadY) : [];
}

function tip(at: Point, x: number, y: number): Corner[] {
  return [1, -1].map((hand) => ({ at, first: { x, y }, second: { x: -y * hand, y: x * hand } }));
}
