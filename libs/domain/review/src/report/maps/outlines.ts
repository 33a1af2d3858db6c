import { sumOf } from '@sandtable/battle';
import { centreOf, distance, isArea, type Point, type Terrain } from '@sandtable/battlefield';
import { pathOf, tenths } from '../drawing/shapes';

/** How far the drawn outline may stray from the one that the rules use, in hundredths of an inch. */
const MOST_ERROR = 12;

export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A closed path with its corners eased, as a contour or a shore has them. */
function softened(outline: readonly Point[]): string {
  const curves = outline.map((corner, index) => {
    const [before = corner, after = corner] = [outline.at(index - 1), outline[(index + 1) % outline.length]];
    const room = Math.min(distance(corner, before), distance(corner, after)) / 2;
    const [a, b] = [towards(corner, before, 1), towards(corner, after, 1)];
    // A curve that begins one unit from the corner misses it by this much.
    const error = Math.hypot(a.x + b.x - 2 * corner.x, a.y + b.y - 2 * corner.y) / 4;
    const reach = Math.min(room, MOST_ERROR / error);
    const [start, through, end] = [towards(corner, before, reach), corner, towards(corner, after, reach)].map(
      ({ x, y }) => `${tenths(x)} ${tenths(y)}`,
    );
    return `${index === 0 ? 'M' : 'L'}${start}Q${through} ${end}`;
  });
  return `${curves.join('')}z`;
}

export function outlineOf({ kind, points }: Terrain): string {
  return kind === 'hill' || kind === 'water' ? softened(points) : pathOf(points, isArea(kind));
}

/** Where its name goes: off centre, since objectives and junctions tend to be in the middle of things. */
export function namePlace({ kind, points }: Terrain): Point {
  if (!isArea(kind)) {
    const [from, to] = points;
    return from && to ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } : { x: 0, y: 0 };
  }
  const centre = centreOf(points);
  return kind === 'building' ? { x: centre.x, y: Math.max(...points.map(({ y }) => y)) } : centre;
}

/** The multiples of a step that lie inside a length. */
export function every(step: number, length: number): number[] {
  return Array.from({ length: Math.ceil(length / step) - 1 }, (_, index) => (index + 1) * step);
}

/** The mean of some scattered points. */
export function middleOf(points: readonly Point[]): Point {
  return { x: sumOf(points, ({ x }) => x) / points.length, y: sumOf(points, ({ y }) => y) / points.length };
}
