import { advance, pointInPolygon, type Point } from '@sandtable/battlefield';
import type { MapPointer } from '../../map';
import { samePath, type ScenarioFile } from '../../games/editor-kit/paths';
import type { Item } from '../../games/editor-kit/game-editor';
import {
  canTurn,
  facingOf,
  middleOf,
  MOST_CORNERS,
  pointsOf,
  type Shape,
} from '../../games/editor-kit/shapes';

/** In pixels. */
const TURN_HANDLE_GAP = 26;
const SHORTEST_SIDE_TO_SPLIT = 44;

export interface DragHandle {
  /** A `split` adds a corner before the one with its index. */
  type: 'corner' | 'split' | 'turn';
  index: number;
  at: Point;
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function reachOf({ touch, pixel }: MapPointer): number {
  return (touch ? 18 : 9) * pixel;
}

function sidesOf(points: Point[], closed: boolean): [Point, Point][] {
  return points.flatMap((from, index): [Point, Point][] => {
    const to = points[index + 1] ?? (closed ? points[0] : undefined);
    return to ? [[from, to]] : [];
  });
}

function gapToSide(point: Point, [from, to]: [Point, Point]): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const along = Math.max(0, Math.min(1, share));
  return apart(point, { x: from.x + dx * along, y: from.y + dy * along });
}

function areaOf(points: Point[]): number {
  return Math.abs(sidesOf(points, true).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;
}

/** Lower is more likely to be meant: pieces, then lines, then the smallest area. Undefined for a miss. */
function rankOf(file: ScenarioFile, shape: Shape, pointer: MapPointer): [number, number] | undefined {
  const points = pointsOf(file, shape);
  const reach = reachOf(pointer);
  if (shape.type === 'spots') {
    const gap = Math.min(...points.map((point) => apart(point, pointer.point)));
    return gap <= Math.max(shape.radius, reach * 1.2) ? [0, gap] : undefined;
  }
  const gap = Math.min(
    ...sidesOf(points, shape.form !== 'line').map((side) => gapToSide(pointer.point, side)),
  );
  if (shape.form !== 'area') return gap <= reach * 0.8 ? [1, gap] : undefined;
  return gap <= reach / 2 || (points.length > 2 && pointInPolygon(pointer.point, points))
    ? [2, areaOf(points)]
    : undefined;
}

export function isUnder(file: ScenarioFile, shape: Shape, pointer: MapPointer): boolean {
  return rankOf(file, shape, pointer) !== undefined;
}

/**
 * The item that a press means. A member of a group stands for the whole group until the group is selected;
 * then a tap singles it out, but a drag still takes them all.
 */
export function itemAt(
  { file, items, selected }: { file: ScenarioFile; items: Item[]; selected: Item | undefined },
  pointer: MapPointer,
  gesture: 'tap' | 'drag',
): Item | undefined {
  const hits = items.flatMap((item) => {
    const rank = item.shape && rankOf(file, item.shape, pointer);
    return rank ? [{ item, rank }] : [];
  });
  const isMember = ({ group }: Item): number => Number(group !== undefined);
  hits.sort((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1] || isMember(b.item) - isMember(a.item));
  const hit = hits[0]?.item;
  if (!hit?.group || samePath(hit.group, selected?.group)) return hit;
  if (gesture === 'tap' && samePath(hit.group, selected?.path)) return hit;
  return items.find(({ path }) => samePath(path, hit.group));
}

export function handlesOf(file: ScenarioFile, shape: Shape, pixel: number): DragHandle[] {
  const points = pointsOf(file, shape);
  if (points.length === 0) return [];
  const middle = middleOf(points);
  const facing = facingOf(file, shape);
  const ahead = advance({ x: 0, y: 0 }, facing, 1000);
  const front = Math.max(
    ...points.map(({ x, y }) => ((x - middle.x) * ahead.x + (y - middle.y) * ahead.y) / 1000),
  );
  const length = front + (shape.type === 'spots' ? shape.radius : 0) + TURN_HANDLE_GAP * pixel;
  const turn: DragHandle[] = canTurn(shape)
    ? [{ type: 'turn', index: 0, at: advance(middle, facing, length) }]
    : [];
  if (shape.type === 'spots') return turn;
  const splits = sidesOf(points, shape.form !== 'line').flatMap((side, index): DragHandle[] =>
    points.length < MOST_CORNERS && apart(...side) >= SHORTEST_SIDE_TO_SPLIT * pixel
      ? [{ type: 'split', index: index + 1, at: middleOf(side) }]
      : [],
  );
  return [...points.map((at, index): DragHandle => ({ type: 'corner', index, at })), ...splits, ...turn];
}

/** None if the press is nearer the middle of an area, so that a small one can still be dragged whole. */
export function handleAt(file: ScenarioFile, shape: Shape, pointer: MapPointer): DragHandle | undefined {
  const gapTo = ({ at }: DragHandle): number => apart(at, pointer.point);
  const [nearest] = handlesOf(file, shape, pointer.pixel).sort((a, b) => gapTo(a) - gapTo(b));
  if (!nearest || gapTo(nearest) > reachOf(pointer)) return undefined;
  const isArea = shape.type === 'outline' && shape.form === 'area';
  return isArea && apart(middleOf(pointsOf(file, shape)), pointer.point) < gapTo(nearest)
    ? undefined
    : nearest;
}
