'use client';

import type { ReactNode } from 'react';
import { DIAGRAMS as ARMOUR_BATTLES } from '../../games/armour-battles/diagrams';
import { DIAGRAMS as PHOENIX_COMMAND } from '../../games/phoenix-command/diagrams';
import styles from './manual.module.css';
import type { Picture } from './render-manual';

const DIAGRAMS = { ...ARMOUR_BATTLES, ...PHOENIX_COMMAND };

/** A manual's picture, drawn afresh in the reader's colours. `npm run screenshot` makes the picture from this. */
export function ManualDiagram({ name, caption }: Picture): ReactNode {
  const Drawing = DIAGRAMS[name];
  if (!Drawing) throw new Error(`No game has a diagram called ${name}.`);
  return (
    <figure className={styles.diagram} data-diagram={name}>
      <Drawing />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
