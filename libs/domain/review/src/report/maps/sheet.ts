import { capitalised } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import type { TableSketch } from '../../analysis';
import { mark, type Content, type Mark } from '../drawing/markup';
import { paint, SERIF } from '../drawing/palette';
import { group, pinned, stroked, tenths, text, type Drawing } from '../drawing/shapes';
import { groundOf, type Ground } from './ground';
import { placedLabels, type Label } from './labels';
import { every, namePlace } from './outlines';
import { flagSymbol } from './symbols';

const GROUND = 'ground';
const [WIDEST, TALLEST] = [700, 480];
const MARGIN = { left: 18, top: 15, right: 2, bottom: 2 };

/** The ground that every map refers to, which a page or an image holds once. */
export function sharedGround(ground: Ground): Mark {
  return groundOf(ground, GROUND);
}

/** The hundredths of an inch to a pixel at which a table fits a page. */
export function pixelOf({ width, depth }: Ground): number {
  return Math.max(width / (WIDEST - MARGIN.left - MARGIN.right), depth / TALLEST);
}

function inchesOf({ width, depth }: Ground, pixel: number): Content {
  const step = 600 * Math.ceil((pixel * 40) / 600);
  const look = { 'font-size': 9, 'text-anchor': 'middle' };
  return [
    every(step, width).map((x) => text({ x: x / pixel, y: -5 }, `${x / 100}″`, look)),
    every(step, depth).map((y) => text({ x: -9, y: y / pixel + 3 }, String(y / 100), look)),
    pinned(
      { x: width / pixel - 16, y: 22 },
      1,
      mark('path', { d: 'M0-2l4 16-4-4-4 4z', ...stroked('map-ink', 0.8, { fill: paint('map-ink') }) }),
      text({ x: 0, y: -5 }, 'N', { ...look, fill: paint('map-ink') }),
    ),
  ];
}

export interface Overlay {
  /** In hundredths of an inch, as are the places below. */
  content: Content;
  /** The most important first. */
  labels: Label[];
  /** What no label may cover. */
  symbols: Point[];
}

/** A staff map: the ground with its names and objectives, a margin in inches, and an overlay. */
export function mapSheet({ table, objectives }: TableSketch, label: string, overlay: Overlay): Drawing {
  const pixel = pixelOf(table);
  const inPixels = ({ x, y }: Point): Point => ({ x: x / pixel, y: y / pixel });
  const corner = inPixels({ x: table.width, y: table.depth });
  const look = { 'font-family': SERIF, 'font-style': 'italic', 'font-size': 11, fill: paint('map-ink') };
  const places: Label[] = [
    ...objectives.map(({ name, at }) => ({
      at,
      words: capitalised(name.replace(/^the /i, '')),
      look,
    })),
    ...table.terrain.flatMap((each) => (each.name ? [{ at: namePlace(each), words: each.name, look }] : [])),
  ].filter(({ words }, index, all) => all.findIndex((other) => other.words === words) === index);
  const flags = objectives.flatMap(({ at }) => [at, { x: at.x + 6 * pixel, y: at.y - 13 * pixel }]);
  const labels = [...overlay.labels, ...places].map((each) => ({ ...each, at: inPixels(each.at) }));
  const content = group(
    { transform: `translate(${MARGIN.left} ${MARGIN.top})` },
    group(
      { transform: `scale(${(1 / pixel).toPrecision(5)})` },
      mark('use', { href: `#${GROUND}` }),
      objectives.map(({ at, holder }) => flagSymbol(at, holder, pixel)),
      overlay.content,
    ),
    inchesOf(table, pixel),
    placedLabels(labels, [...overlay.symbols, ...flags].map(inPixels), corner),
  );
  return {
    width: tenths(corner.x + MARGIN.left + MARGIN.right),
    height: tenths(corner.y + MARGIN.top + MARGIN.bottom),
    label,
    content,
  };
}
