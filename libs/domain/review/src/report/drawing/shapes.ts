import type { Side } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import { mark, type Attributes, type Content, type Mark } from './markup';
import { paint, SANS, type Colour } from './palette';

/** A picture with a size in pixels, and what it shows in words. */
export interface Drawing {
  width: number;
  height: number;
  label: string;
  content: Mark;
}

export function svgOf({ width, height, label, content }: Drawing, more: Attributes = {}): Mark {
  const frame = { viewBox: `0 0 ${width} ${height}`, width, height, 'font-family': SANS };
  return mark('svg', { ...frame, role: 'img', 'aria-label': label, ...more }, content);
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

export function pathOf(points: readonly Point[], closed = false): string {
  const steps = points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${tenths(x)} ${tenths(y)}`);
  return steps.join('') + (closed ? 'z' : '');
}

export function stroked(colour: Colour, width: number, more: Attributes = {}): Attributes {
  return { fill: 'none', stroke: paint(colour), 'stroke-width': width, ...more };
}

export function group(attributes: Attributes, ...content: Content[]): Mark {
  return mark('g', attributes, ...content);
}

/** Its content is measured in pixels from a point, where a pixel is `pixel` units long. */
export function pinned({ x, y }: Point, pixel: number, ...content: Content[]): Mark {
  const scale = pixel === 1 ? '' : ` scale(${Math.round(pixel * 100) / 100})`;
  return group({ transform: `translate(${tenths(x)} ${tenths(y)})${scale}` }, ...content);
}

export function text({ x, y }: Point, words: string, more: Attributes = {}): Mark {
  return mark('text', { x: tenths(x), y: tenths(y), 'font-size': 11, fill: paint('muted'), ...more }, words);
}

/** Keeps lettering legible over lines and terrain. */
export function halo(colour: Colour): Attributes {
  return { stroke: paint(colour), 'stroke-width': 3, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
}

/** Blue is round and red is a diamond, so that nothing rests on colour alone. */
export function emblem(side: Side, radius: number, more: Attributes = {}): Mark {
  const look = { fill: paint(side), ...more };
  if (side === 'blue') return mark('circle', { r: radius, ...look });
  const reach = tenths(radius * 1.22);
  return mark('path', { d: `M0 ${-reach}L${reach} 0 0 ${reach} ${-reach} 0z`, ...look });
}

/** There is no font to measure, so this is a generous guess. */
export function widthOf(words: string, size = 11): number {
  return words.length * size * 0.56;
}

export function shortened(words: string, room: number, size = 11): string {
  const most = Math.max(2, Math.floor(room / widthOf('n', size)));
  const letters = [...words];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : words;
}
