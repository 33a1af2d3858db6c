import type { ReactNode } from 'react';
import styles from './terrain.module.css';

const TREES = [
  [45, 50, 25],
  [165, 35, 19],
  [250, 100, 26],
  [125, 140, 28],
  [35, 195, 19],
  [215, 225, 23],
  [110, 260, 20],
] as const;

/** The textures of areas, each named `id` and its kind. */
export function TerrainPatterns({ id }: { id: string }): ReactNode {
  return (
    <defs>
      <pattern
        id={`${id}woods`}
        width={300}
        height={300}
        patternUnits="userSpaceOnUse"
        className={styles.trees}
      >
        {TREES.map(([x, y, radius]) => (
          <g key={x}>
            <circle cx={x} cy={y} r={radius} />
            <path d={`M${x} ${y + radius}h${radius * 1.2}`} />
          </g>
        ))}
      </pattern>
      <pattern
        id={`${id}field`}
        width={50}
        height={50}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(24)"
      >
        <path d="M25 0v50" className={styles.furrows} />
      </pattern>
      <pattern id={`${id}broken`} width={180} height={160} patternUnits="userSpaceOnUse">
        <path
          d="M14 44l14-22 20 22M104 122l12-18 10 10 6-6 10 14M112 36h2M146 62h2M34 112h2M66 140h2M76 78h2"
          className={styles.rocks}
        />
      </pattern>
      <pattern id={`${id}water`} width={220} height={140} patternUnits="userSpaceOnUse">
        <path d="M10 35q18-18 36 0t36 0M120 105q18-18 36 0t36 0" className={styles.waves} />
      </pattern>
    </defs>
  );
}
