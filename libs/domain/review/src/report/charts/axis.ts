import { mark, type Mark } from '../drawing/markup';
import { group, stroked, tenths, text } from '../drawing/shapes';

/** The part of a chart that its data is drawn in, in pixels. */
export interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface ValueAxis {
  y(value: number): number;
  content: Mark;
}

export function plotIn(width: number, height: number): Plot {
  return { left: 32, right: width - 10, top: 20, bottom: height - 20 };
}

/** To one decimal place, with a true minus sign. */
export function figureOf(value: number): string {
  return String(tenths(value) + 0).replace('-', '−');
}

/** The least of 1, 2, 5, 10, 20 and so on that is as large as this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/** Round values with lines across the plot. It always shows zero. */
export function valueAxis(plot: Plot, values: readonly number[]): ValueAxis {
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), least < 0 ? 0 : 1);
  const step = roundStep(Math.max(1, (most - least) / 4));
  const [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
  const y = (value: number): number =>
    tenths(plot.bottom - ((value / step - low) / (high - low)) * (plot.bottom - plot.top));
  const ticks = Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step).map((value) => [
    mark('path', {
      d: `M${plot.left} ${y(value)}H${plot.right}`,
      ...stroked(value === 0 ? 'line-strong' : 'line', 1),
    }),
    text({ x: plot.left - 6, y: y(value) + 3.5 }, figureOf(value), { 'text-anchor': 'end', 'font-size': 10 }),
  ]);
  return { y, content: group({}, ticks) };
}

/** Numbers the turns along the foot, leaving out any that would touch the one before. */
export function turnLabels(plot: Plot, turns: readonly { turn: number; x: number }[]): Mark {
  const y = plot.bottom + 14;
  const look = { 'text-anchor': 'middle', 'font-size': 10 };
  let free = plot.left;
  return group(
    {},
    text({ x: plot.left - 6, y }, 'Turn', { ...look, 'text-anchor': 'end' }),
    turns.map(({ turn, x }) => {
      if (x < free) return null;
      free = x + 8 + 6 * String(turn).length;
      return text({ x, y }, String(turn), look);
    }),
  );
}
