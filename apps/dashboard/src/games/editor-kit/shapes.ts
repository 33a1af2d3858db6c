import { inches, normalBearing, type PlaceFile, type Point } from '@sandtable/battlefield';
import { listAt, valueAt, withFields, withValue, type Path, type ScenarioFile } from './paths';

/** Where an item's geometry is in the file. Lengths here are the map's: hundredths of an inch. */
export type Shape =
  | {
      type: 'spots';
      /** Each leads to an object with `x` and `y`. */
      paths: Path[];
      radius: number;
      /** The way that they face unless the file says otherwise. Without it they cannot be turned. */
      facing?: number;
    }
  | {
      type: 'outline';
      path: Path;
      /** A `border` is closed, but is picked by its line alone, because it lies over other items. */
      form: 'line' | 'area' | 'border';
    };

export type Outline = Extract<Shape, { type: 'outline' }>;

export const MOST_CORNERS = 100;

export function fewestCorners(isLine: boolean): number {
  return isLine ? 2 : 3;
}

export function inInches({ x, y }: Point): Point {
  return { x: Math.round(x) / 100 + 0, y: Math.round(y) / 100 + 0 };
}

export function pairOf(point: Point): [number, number] {
  const { x, y } = inInches(point);
  return [x, y];
}

function tenth(length: number): number {
  return Math.round(length / 10) * 10;
}

function sizeOf(file: ScenarioFile): Point {
  const { width, depth } = file['map'] as { width: number; depth: number };
  return { x: inches(width), y: inches(depth) };
}

/** The nearest tenth of an inch that is on the table. */
export function snapped(file: ScenarioFile, { x, y }: Point): Point {
  const size = sizeOf(file);
  return { x: Math.max(0, Math.min(size.x, tenth(x))), y: Math.max(0, Math.min(size.y, tenth(y))) };
}

export function pointsOf(file: ScenarioFile, shape: Shape): Point[] {
  const places =
    shape.type === 'spots'
      ? shape.paths.map((path) => valueAt(file, path) as PlaceFile)
      : (listAt(file, shape.path) as [number, number][]).map(([x, y]) => ({ x, y }));
  return places.map(({ x, y }) => ({ x: inches(x), y: inches(y) }));
}

export function middleOf(points: Point[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** Slides points together until they are on the table, and squeezes them only if they cannot all fit. */
export function keptOnTable(file: ScenarioFile, points: Point[], margin = 0): Point[] {
  const size = sizeOf(file);
  const along = (axis: 'x' | 'y'): number[] => {
    const values = points.map((point) => point[axis]);
    const slide =
      Math.max(0, margin - Math.min(...values)) - Math.max(0, Math.max(...values) + margin - size[axis]);
    return values.map((value) => Math.max(0, Math.min(size[axis], value + slide)));
  };
  const ys = along('y');
  return along('x').map((x, index) => ({ x, y: ys[index] ?? 0 }));
}

function withPoints(file: ScenarioFile, shape: Shape, points: Point[]): ScenarioFile {
  const kept = keptOnTable(file, points);
  if (shape.type === 'outline') return withValue(file, shape.path, kept.map(pairOf));
  return kept.reduce(
    (next, point, index) => withFields(next, shape.paths[index] ?? [], inInches(point)),
    file,
  );
}

export function moved(file: ScenarioFile, shape: Shape, by: Point): ScenarioFile {
  const points = pointsOf(file, shape).map(({ x, y }) => ({ x: x + tenth(by.x), y: y + tenth(by.y) }));
  return withPoints(file, shape, points);
}

export function canTurn(shape: Shape): boolean {
  return shape.type === 'outline' || shape.facing !== undefined;
}

export function facingOf(file: ScenarioFile, shape: Shape, index = 0): number {
  if (shape.type === 'outline') return 0;
  return (valueAt(file, shape.paths[index] ?? []) as PlaceFile).facing ?? shape.facing ?? 0;
}

/** Clockwise about its middle. */
export function turned(file: ScenarioFile, shape: Shape, degrees: number): ScenarioFile {
  const points = pointsOf(file, shape);
  const middle = middleOf(points);
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const swung = points.map(({ x, y }) => ({
    x: middle.x + (x - middle.x) * cos - (y - middle.y) * sin,
    y: middle.y + (x - middle.x) * sin + (y - middle.y) * cos,
  }));
  return (shape.type === 'spots' ? shape.paths : []).reduce(
    (next, path, index) =>
      withValue(next, [...path, 'facing'], normalBearing(facingOf(file, shape, index) + degrees)),
    withPoints(file, shape, swung),
  );
}

export function withCorner(file: ScenarioFile, { path }: Outline, index: number, at: Point): ScenarioFile {
  return withValue(file, [...path, index], pairOf(snapped(file, at)));
}

export function withNewCorner(file: ScenarioFile, { path }: Outline, index: number, at: Point): ScenarioFile {
  return withValue(file, path, listAt(file, path).toSpliced(index, 0, pairOf(snapped(file, at))));
}

const OVAL_CORNERS = 12;

/** What a drag from one point to another draws. */
export function draggedOut(form: 'line' | 'box' | 'oval', from: Point, to: Point): Point[] {
  if (form === 'line') return [from, to];
  if (form === 'box') return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  const middle = middleOf([from, to]);
  return Array.from({ length: OVAL_CORNERS }, (_, index) => {
    const angle = (index * 2 * Math.PI) / OVAL_CORNERS;
    return {
      x: middle.x + tenth((to.x - middle.x) * Math.sin(angle) * 0.98),
      y: middle.y - tenth((to.y - middle.y) * Math.cos(angle) * 0.98),
    };
  });
}
