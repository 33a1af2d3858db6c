import { isArea, type Point, type Smoke, type Table } from '@sandtable/battlefield';
import { cloudsOf, every, groundOf, namePlace } from '@sandtable/review';
import { memo, useId } from 'react';
import { Drawn } from './drawn';
import { usePixel } from './map-context';
import { Pin } from './marks';
import { movedWithin } from './name-placing';
import styles from './terrain.module.css';
import { frameOf } from './use-zoom';

/** In hundredths of an inch to a pixel. Place names give way before the pieces' own do. */
const PLACE_NAMES_WITHIN = 10.5;
/** In pixels. */
const LETTER_WIDTH = 7.6;

/** The ground, its six-inch grid and the terrain. It is drawn again only when the terrain changes. */
export const Ground = memo(function Ground(ground: Pick<Table, 'width' | 'depth' | 'terrain'>) {
  const id = useId();
  return (
    <g aria-hidden>
      <Drawn mark={groundOf(ground, id)} />
    </g>
  );
});

/** The place names that show at this zoom, each `dy` pixels below its point. */
export function placeNamesOf(
  table: Pick<Table, 'width' | 'depth' | 'terrain'>,
  pixel: number,
): { name: string; at: Point; dy: number }[] {
  if (pixel >= PLACE_NAMES_WITHIN) return [];
  return table.terrain.flatMap((each) => {
    const { name, kind } = each;
    if (!name) return [];
    const patch = { ...namePlace(each), across: (name.length * LETTER_WIDTH * pixel) / 2, down: 0 };
    return { name, at: movedWithin(patch, frameOf(table, pixel)), dy: isArea(kind) ? 14 : -9 };
  });
}

/** Place names, and the inches along two edges. */
export const Lettering = memo(function Lettering(table: Pick<Table, 'width' | 'depth' | 'terrain'>) {
  const { width, depth } = table;
  const pixel = usePixel();
  const step = 600 * Math.ceil((pixel * 40) / 600);
  return (
    <g aria-hidden className={styles.terrain}>
      <g className={styles.inches}>
        {every(step, width).map((x) => (
          <Pin key={x} at={{ x, y: 0 }}>
            <text y={-7}>{x / 100}</text>
          </Pin>
        ))}
        {every(step, depth).map((y) => (
          <Pin key={y} at={{ x: 0, y }}>
            <text x={-11} y={3}>
              {y / 100}
            </text>
          </Pin>
        ))}
      </g>
      {placeNamesOf(table, pixel).map(({ name, at, dy }, index) => (
        <Pin key={index} at={at} className={styles.name}>
          <text y={dy}>{name}</text>
        </Pin>
      ))}
    </g>
  );
});

export const Clouds = memo(function Clouds({ smoke }: { smoke: readonly Smoke[] }) {
  return <Drawn mark={cloudsOf(smoke)} />;
});
