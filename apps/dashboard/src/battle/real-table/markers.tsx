import type { ReactNode } from 'react';
import type { Marked } from '../../games/tabletop';
import { SideMark } from '../../ui';
import styles from './markers.module.css';

/** Every marker that should be on the table. Pieces with none are left out. */
export function Markers({ pieces }: { pieces: Marked[] }): ReactNode {
  const marked = pieces.filter(({ markers }) => markers.length > 0);
  if (marked.length === 0) return null;
  return (
    <ul className={styles.markers} aria-label="Markers">
      {marked.map(({ id, side, name, markers }) => (
        <li key={id}>
          <SideMark side={side} /> <strong>{name}</strong>
          {markers.map(({ words, tone }) => (
            <span key={words} className={styles.marker} data-tone={tone}>
              {words}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
