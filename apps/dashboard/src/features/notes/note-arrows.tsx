import type { Arrow } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { OnMap, pathOf, usePixel } from '../../map';
import type { ReviewProps } from '../replay/review-props';
import { useNotebook } from './notes-context';
import styles from './notes.module.css';

/** In pixels. */
const SHAPE = { shaft: 3, barb: 9, head: 18 };

/** Broad and translucent, so that it is not taken for a move or a shot. */
export function DrawnArrow({ from, to }: Arrow): ReactNode {
  const pixel = usePixel();
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return null;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const neck = Math.max(0, length - SHAPE.head * pixel);
  const edge = (side: number): Point[] =>
    (
      [
        [0, SHAPE.shaft],
        [neck, SHAPE.shaft],
        [neck, SHAPE.barb],
      ] as const
    ).map(([along, out]) => ({
      x: from.x + dx * along - dy * out * pixel * side,
      y: from.y + dy * along + dx * out * pixel * side,
    }));
  return (
    <path
      data-note-arrow
      className={styles.arrow}
      d={pathOf([...edge(1), to, ...edge(-1).reverse()], true)}
    />
  );
}

/** The arrows of the moment on show, the unsaved ones among them. */
export function NoteArrows({ state }: ReviewProps): ReactNode {
  const { notes, draft } = useNotebook();
  const saved = notes.data?.filter(({ id }) => id !== draft?.id) ?? [];
  const arrows = [...saved, ...(draft ? [draft] : [])].flatMap((note) =>
    note.seq === state.seq ? note.arrows : [],
  );
  return (
    <OnMap>
      {arrows.map((arrow, index) => (
        <DrawnArrow key={index} {...arrow} />
      ))}
    </OnMap>
  );
}
