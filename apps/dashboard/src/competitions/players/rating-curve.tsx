import { counted } from '@sandtable/battle';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { dayInWords } from '../../ui';
import styles from './players.module.css';

export interface RatingPoint {
  at: number;
  rating: number;
  deviation: number;
}

const GRID_STEPS = [25, 50, 100, 200, 500];
const MOST_GRID_LINES = 5;

/** Round ratings, from just below the band of uncertainty to just above it. */
function gridOf(curve: readonly RatingPoint[]): number[] {
  const low = Math.min(...curve.map(({ rating, deviation }) => rating - deviation));
  const high = Math.max(...curve.map(({ rating, deviation }) => rating + deviation));
  const step = GRID_STEPS.find((each) => (high - low) / each <= MOST_GRID_LINES) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** A rating after each change, evenly spaced, inside a band of one deviation. Point at it, or use the arrow keys. */
export function RatingCurve({ curve }: { curve: readonly RatingPoint[] }): ReactNode {
  const last = curve.length - 1;
  const [picked, setPicked] = useState<number>();
  const index = picked ?? last;
  const [start, point, end] = [curve[0], curve[index], curve[last]];
  if (!start || !point || !end) return null;

  const grid = gridOf(curve);
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const x = (place: number): number => (last === 0 ? 50 : (100 * place) / last);
  const y = (rating: number): number => (100 * (high - rating)) / (high - low);
  const trace = (deviations: number): string[] =>
    curve.map(({ rating, deviation }, place) => `${x(place)},${y(rating + deviations * deviation)}`);
  const pick = (place: number): void => setPicked(Math.max(0, Math.min(last, Math.round(place))));
  function pointAt({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick(((clientX - left) / width) * last);
  }
  return (
    <figure className={styles.curve}>
      <svg
        role="img"
        aria-label={`Rating curve of ${counted(curve.length, 'point')}, from ${Math.round(start.rating)} to ${Math.round(end.rating)}`}
        tabIndex={0}
        onPointerMove={pointAt}
        onPointerDown={pointAt}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPicked(undefined)}
        onKeyDown={({ key }) => pick(index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0))}
      >
        {grid.map((rating) => (
          <g key={rating}>
            <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
            <text x={-8} y={`${y(rating)}%`}>
              {rating}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={[...trace(1), ...trace(-1).reverse()].join(' ')} />
          <polyline points={trace(0).join(' ')} />
        </svg>
        <circle cx={`${x(index)}%`} cy={`${y(point.rating)}%`} r={5} />
      </svg>
      <figcaption aria-live="polite">
        <strong>{Math.round(point.rating)}</strong> ± {Math.round(point.deviation)} on {dayInWords(point.at)}
      </figcaption>
    </figure>
  );
}
