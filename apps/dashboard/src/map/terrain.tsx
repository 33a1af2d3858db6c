import {
  centreOf,
  isArea,
  type Point,
  type Smoke,
  type Table,
  type Terrain,
  type TerrainKind,
} from '@sandtable/battlefield';
import { memo, useId, type ReactNode } from 'react';
import { usePixel } from './map-context';
import { pathOf, Pin } from './marks';
import { softened } from './softened';
import styles from './terrain.module.css';
import { TerrainPatterns } from './terrain-patterns';

/** In hundredths of an inch to a pixel. Place names give way before the pieces' own do. */
const PLACE_NAMES_WITHIN = 10.5;

/** From the ground up, so that a wood on a hill shows whichever the file lists first. */
const LAYERS: TerrainKind[] = [
  'hill',
  'field',
  'broken',
  'water',
  'road',
  'woods',
  'building',
  'hedge',
  'lowWall',
  'wall',
];

function Feature({ terrain: { kind, points }, patterns }: { terrain: Terrain; patterns: string }): ReactNode {
  const clip = useId();
  const d = kind === 'hill' || kind === 'water' ? softened(points) : pathOf(points, isArea(kind));
  const texture = <path d={d} fill={`url(#${patterns}${kind})`} />;
  switch (kind) {
    case 'hill':
      return (
        <>
          <clipPath id={clip}>
            <path d={d} />
          </clipPath>
          <path d={d} className={styles.hill} />
          <g clipPath={`url(#${clip})`}>
            <path d={d} className={styles.slope} />
            <path d={d} className={styles.hachures} />
          </g>
        </>
      );
    case 'woods':
    case 'hedge':
      return (
        <>
          <path d={d} className={styles[`${kind}Edge`]} />
          <path d={d} className={styles[`${kind}Crowns`]} />
          {kind === 'woods' && <path d={d} className={styles.woods} />}
          {kind === 'woods' && texture}
        </>
      );
    case 'building':
      return (
        <>
          <path d={d} className={styles.shadow} />
          <path d={d} className={styles.building} />
        </>
      );
    case 'field':
    case 'broken':
    case 'water':
      return (
        <>
          <path d={d} className={styles[kind]} />
          {texture}
        </>
      );
    default:
      return <path d={d} className={styles[kind]} />;
  }
}

/** The ground, its six-inch grid and the terrain. It is drawn again only when the terrain changes. */
export const Ground = memo(function Ground({
  width,
  depth,
  terrain,
}: Pick<Table, 'width' | 'depth' | 'terrain'>) {
  const id = useId();
  const roads = terrain.filter(({ kind }) => kind === 'road').map(({ points }) => pathOf(points));
  return (
    <g aria-hidden className={styles.terrain}>
      <TerrainPatterns id={id} />
      <clipPath id={`${id}edge`}>
        <rect width={width} height={depth} />
      </clipPath>
      <rect width={width} height={depth} className={styles.ground} />
      <g clipPath={`url(#${id}edge)`}>
        {LAYERS.map((layer) => (
          <g key={layer}>
            {/* Every verge goes under every road, so that junctions are open. */}
            {layer === 'road' && <path d={roads.join('')} className={styles.verge} />}
            {terrain.map(
              (each, index) => each.kind === layer && <Feature key={index} terrain={each} patterns={id} />,
            )}
          </g>
        ))}
      </g>
      <path d={gridOf(width, depth)} className={styles.grid} />
      <rect width={width} height={depth} className={styles.frame} />
    </g>
  );
});

function every(step: number, length: number): number[] {
  return Array.from({ length: Math.ceil(length / step) - 1 }, (_, index) => (index + 1) * step);
}

function gridOf(width: number, depth: number): string {
  return [
    ...every(600, width).map((x) => `M${x} 0V${depth}`),
    ...every(600, depth).map((y) => `M0 ${y}H${width}`),
  ].join('');
}

/** Off centre, since objectives and junctions tend to be in the middle of things. */
function namePlace({ kind, points }: Terrain): Point {
  if (!isArea(kind)) {
    const [from, to] = points;
    return from && to ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } : { x: 0, y: 0 };
  }
  const centre = centreOf(points);
  return kind === 'building' ? { x: centre.x, y: Math.max(...points.map(({ y }) => y)) } : centre;
}

/** The place names that show at this zoom, each `dy` pixels below its point. */
export function placeNamesOf({ terrain }: Table, pixel: number): { name: string; at: Point; dy: number }[] {
  if (pixel >= PLACE_NAMES_WITHIN) return [];
  return terrain.flatMap((each) =>
    each.name ? { name: each.name, at: namePlace(each), dy: isArea(each.kind) ? 14 : -9 } : [],
  );
}

/** Place names, and the inches along two edges. */
export function Lettering({ table }: { table: Table }): ReactNode {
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
}

export function Clouds({ smoke }: { smoke: readonly Smoke[] }): ReactNode {
  return smoke.map(({ id, centre, radius }) => (
    <g
      key={id}
      className={styles.smoke}
      transform={`translate(${centre.x} ${centre.y}) scale(${radius / 100})`}
    >
      <circle r={78} />
      {Array.from({ length: 9 }, (_, puff) => (
        <circle key={puff} cy={-68} r={puff % 2 === 0 ? 32 : 28} transform={`rotate(${puff * 40})`} />
      ))}
      <path d="M-48 4a18 18 0 0130-18 24 24 0 0144 6M-16 38a16 16 0 0128-8 15 15 0 0126 4" />
    </g>
  ));
}
