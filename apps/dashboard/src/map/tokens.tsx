import { capitalised, type Side } from '@sandtable/battle';
import { bearing, distance, type Point } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { SideShape } from '../ui/side-mark';
import { Line, Pin, Ring } from './marks';
import { patchAround, type Named } from './names';
import styles from './tokens.module.css';

const BURST = Array.from({ length: 16 }, (_, index) => {
  const [angle, reach] = [(index * Math.PI) / 8, index % 2 === 0 ? 1 : 0.45];
  return `${(Math.sin(angle) * reach).toFixed(2)},${(Math.cos(angle) * reach).toFixed(2)}`;
}).join(' ');

/** A hit or an explosion, `size` pixels from its middle to a tip. */
export function Burst({ at, size = 9 }: { at: Point; size?: number }): ReactNode {
  return (
    <Pin at={at}>
      <polygon className={styles.burst} points={BURST} transform={`scale(${size})`} />
    </Pin>
  );
}

/** A line of fire, with a burst if it hit. */
export function Shot({ from, to, hit }: { from: Point; to: Point; hit: boolean }): ReactNode {
  return (
    <>
      <Line points={[from, to]} dashed={!hit} />
      <Pin at={to}>
        <g transform={`rotate(${bearing(from, to)}) translate(0 9)`}>
          {hit ? (
            <polygon className={styles.burst} points={BURST} transform="scale(8)" />
          ) : (
            <path className={styles.miss} d="M-4 6L0 0l4 6" />
          )}
        </g>
      </Pin>
    </>
  );
}

/** The way that a piece came. */
export function Trail({ path }: { path: readonly Point[] }): ReactNode {
  const [start] = path;
  if (!start || path.every((point) => distance(start, point) === 0)) return null;
  return (
    <>
      <polyline className={styles.trail} points={path.map(({ x, y }) => `${x},${y}`).join(' ')} />
      <Pin at={start}>
        <circle r={2.5} className={styles.start} />
      </Pin>
    </>
  );
}

interface ObjectiveProps {
  at: Point;
  holder: Side | null;
  radius?: number;
}

/** A flag, which shows the shape and colour of whoever holds it. */
export function ObjectiveFlag({ at, holder, radius }: ObjectiveProps): ReactNode {
  return (
    <g data-side={holder ?? undefined}>
      {radius !== undefined && <Ring at={at} radius={radius} dashed />}
      <Pin at={at} className={styles.flag}>
        <circle r={2.5} />
        <path d="M0 0v-22" />
        <path className={styles.cloth} d="M0-22h16v11H0z" />
        {holder && (
          <g transform="translate(8 -16.5)" className={styles.emblem}>
            <SideShape side={holder} radius={2.8} />
          </g>
        )}
      </Pin>
    </g>
  );
}

/** The name that goes beside an `ObjectiveFlag`. */
export function objectiveName(
  id: string,
  name: string,
  { at, holder }: ObjectiveProps,
  pixel: number,
): Named {
  const covers = patchAround({ x: at.x + 4 * pixel, y: at.y - 10 * pixel }, 13 * pixel);
  return { id: `objective ${id}`, text: capitalised(name), side: holder, covers };
}
