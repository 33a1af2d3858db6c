import { SIDES } from '@sandtable/battle';
import type { Review, Series, TurningPoint } from '../../analysis';
import { mark } from '../drawing/markup';
import { paint } from '../drawing/palette';
import { emblem, pinned, stroked } from '../drawing/shapes';
import { chartOf, stepsOf, type Plotter, type TimeChart } from './time-chart';
import { percentOf } from './percent-of';

/** Blue's share of 100, shaded from the half-way line in the colour of whoever has more. */
const tugOfWar: Plotter = (pointsOf, plot, y) => {
  const [points, even] = [pointsOf('blue'), y(50)];
  const shades = SIDES.map((side) => {
    const keep = side === 'blue' ? Math.min : Math.max;
    const edge = points.map((point) => ({ x: point.x, y: keep(point.y, even) }));
    const d = `${stepsOf([{ x: plot.left, y: even }, ...edge], plot.right)}V${even}z`;
    // In the margin, since on the plot it would pass for the mark of a mistake.
    const key = { x: plot.left - 11, y: y(side === 'blue' ? 75 : 25) };
    return [mark('path', { d, fill: paint(side), 'fill-opacity': 0.35 }), pinned(key, 1, emblem(side, 3.5))];
  });
  const line = { d: stepsOf(points, plot.right), ...stroked('ink', 1.25, { 'stroke-linejoin': 'round' }) };
  return points.length > 0 && [shades, mark('path', line)];
};

/** For `chancesSeries`. */
export function chancesChart(review: Review, series: Series, width: number, height: number): TimeChart {
  return chartOf(review, series, width, height, tugOfWar, 100);
}

/** The winning chances in per cent, at each change that shows. */
export function chancesSeries({ chances }: Review): Series {
  const points = chances
    .map((point) => ({ ...point, blue: percentOf(point.blue), red: 100 - percentOf(point.blue) }))
    .filter(({ blue }, index, all) => blue !== all[index - 1]?.blue);
  return { name: 'Winning chances', points };
}

export function chancesChartKey({ sides }: Review): string {
  return `Above 50, ${sides.blue} is likelier to win, and below it ${sides.red}. A draw counts half.`;
}

/** What a turning point did to the chances of the side that gained. */
export function swingInWords({ before, after }: TurningPoint): string {
  return `${percentOf(before)}% to ${percentOf(after)}%`;
}
