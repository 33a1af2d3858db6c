import { distance, type Point } from '@sandtable/battlefield';

/** How far the drawn outline may stray from the one that the rules use, in hundredths of an inch. */
const MOST_ERROR = 12;

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A closed path with its corners eased, as a contour or a shore has them. */
export function softened(outline: readonly Point[]): string {
  const curves = outline.map((corner, index) => {
    const [before = corner, after = corner] = [outline.at(index - 1), outline[(index + 1) % outline.length]];
    const room = Math.min(distance(corner, before), distance(corner, after)) / 2;
    const [a, b] = [towards(corner, before, 1), towards(corner, after, 1)];
    // A curve that begins one unit from the corner misses it by this much.
    const error = Math.hypot(a.x + b.x - 2 * corner.x, a.y + b.y - 2 * corner.y) / 4;
    const reach = Math.min(room, MOST_ERROR / error);
    const [start, end] = [towards(corner, before, reach), towards(corner, after, reach)];
    return `${index === 0 ? 'M' : 'L'}${start.x} ${start.y}Q${corner.x} ${corner.y} ${end.x} ${end.y}`;
  });
  return `${curves.join('')}z`;
}
