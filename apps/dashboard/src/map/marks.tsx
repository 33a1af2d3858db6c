import { bearing, type Point, type Pose } from '@sandtable/battlefield';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../ui/classes';
import { useKeptClear } from './kept-clear';
import { useFrame, usePixel } from './map-context';
import styles from './marks.module.css';
import { movedWithin, overlaps } from './name-placing';

/** `side` is the colour of the nearest `data-side`. */
export type Tone = 'side' | 'ink' | 'highlight' | 'good' | 'bad';

interface Drawn {
  tone?: Tone;
  dashed?: boolean;
}

export function pathOf(points: readonly Point[], closed = false): string {
  return (
    points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x} ${y}`).join('') + (closed ? 'z' : '')
  );
}

function strokeOf({ tone = 'side', dashed }: Drawn, filled?: boolean): string {
  return classes(styles.stroke, styles[tone], dashed && styles.dashed, filled && styles.filled);
}

/** Its children are measured in pixels from a point on the table, and keep their size at any zoom. */
export function Pin({ at, ...rest }: { at: Point } & ComponentProps<'g'>): ReactNode {
  return <g transform={`translate(${at.x} ${at.y}) scale(${usePixel()})`} {...rest} />;
}

/** Its children glide to each new position. They do not turn: rotate what should by `pose.facing`. */
export function Placed({ at, className, ...rest }: { at: Point | Pose } & ComponentProps<'g'>): ReactNode {
  const style = { transform: `translate(${at.x}px, ${at.y}px)` };
  return <g className={classes(styles.placed, className)} style={style} {...rest} />;
}

interface LabelProps {
  at: Point;
  /** Pixels down from the point. */
  dy?: number;
  tone?: Tone;
  boxed?: boolean;
  /** For one whose place has been found already. Otherwise it moves in from the map's edge. */
  fixed?: boolean;
  children: string;
}

export function Label({ at, dy = 0, tone = 'ink', boxed, fixed, children }: LabelProps): ReactNode {
  const [pixel, frame] = [usePixel(), useFrame()];
  const width = boxed ? children.length * 7.4 + 14 : children.length * 6.8;
  const wanted = { x: at.x, y: at.y + dy * pixel, across: (width / 2) * pixel, down: 10 * pixel };
  // One that is wholly off the map, such as a long range's, stays there.
  const isOnMap = frame && overlaps({ ...at, across: 0, down: 0 }, frame);
  const place = isOnMap && !fixed ? movedWithin(wanted, frame) : wanted;
  useKeptClear(boxed ? place : null);
  return (
    <Pin at={place} className={classes(boxed ? styles.boxed : styles.label, styles[tone])}>
      {boxed && <rect x={-width / 2} y={-10} width={width} height={20} rx={5} />}
      <text>{children}</text>
    </Pin>
  );
}

export function Line({
  points,
  arrow,
  ...drawn
}: Drawn & { points: readonly Point[]; arrow?: boolean }): ReactNode {
  const [before, last] = points.slice(-2);
  return (
    <>
      <path className={strokeOf(drawn)} d={pathOf(points)} />
      {arrow && before && last && (
        <Pin at={last} className={styles[drawn.tone ?? 'side']}>
          <path
            className={styles.solid}
            d="M0-2l5 11-5-3-5 3z"
            transform={`rotate(${bearing(before, last)})`}
          />
        </Pin>
      )}
    </>
  );
}

export function Ring({
  at,
  radius,
  filled,
  ...drawn
}: Drawn & { at: Point; radius: number; filled?: boolean }): ReactNode {
  return <circle className={strokeOf(drawn, filled)} cx={at.x} cy={at.y} r={radius} />;
}

export function Area({ outline, ...drawn }: Drawn & { outline: readonly Point[] }): ReactNode {
  return <path className={strokeOf(drawn, true)} d={pathOf(outline, true)} />;
}

/** A knob to drag. A pointer on it has this `handle`. */
export function Handle({
  at,
  handle,
  tone = 'highlight',
}: {
  at: Point;
  handle: string;
  tone?: Tone;
}): ReactNode {
  return (
    <Pin at={at} data-handle={handle} className={classes(styles.handle, styles[tone])}>
      <circle r={16} fill="transparent" />
      <circle r={6} className={styles.knob} />
    </Pin>
  );
}
