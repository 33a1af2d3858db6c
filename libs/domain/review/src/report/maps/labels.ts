import type { Point } from '@sandtable/battlefield';
import type { Attributes, Content } from '../drawing/markup';
import { halo, shortened, text, widthOf } from '../drawing/shapes';

/** In pixels. */
export interface Label {
  at: Point;
  words: string;
  look: Attributes;
}

interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

const SIZE = 9.5;
const LONGEST = 150;
const SYMBOL = 6;

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
}

/** Level with its point first, since a name between two models of a column could belong to either. */
function placesFor({ x, y }: Point, halfWidth: number): Box[] {
  const beside = halfWidth + 9;
  const around = (down: number): Point[] =>
    [0, beside, -beside].map((across) => ({ x: x + across, y: y + down }));
  return [0, 14, -14, 25, -25]
    .flatMap(around)
    .map((place) => ({ ...place, halfWidth, halfHeight: SIZE * 0.55 }));
}

/** Puts each label, in order, at the first free place around its point. One that finds no room is left out. */
export function placedLabels(labels: readonly Label[], symbols: readonly Point[], corner: Point): Content {
  const taken: Box[] = symbols.map(({ x, y }) => ({ x, y, halfWidth: SYMBOL, halfHeight: SYMBOL }));
  const isInside = ({ x, y, halfWidth, halfHeight }: Box): boolean =>
    x > halfWidth && x < corner.x - halfWidth && y > halfHeight && y < corner.y - halfHeight;
  return labels.map(({ at, words, look }) => {
    const shown = shortened(words, LONGEST, SIZE);
    const place = placesFor(at, widthOf(shown, SIZE) / 2).find(
      (box) => isInside(box) && !taken.some((other) => overlap(box, other)),
    );
    if (!place) return null;
    taken.push(place);
    const lettering = { 'font-size': SIZE, 'text-anchor': 'middle', ...halo('map-ground'), ...look };
    return text({ x: place.x, y: place.y + SIZE * 0.35 }, shown, lettering);
  });
}
