import type { ReactNode } from 'react';
import { Icon } from '../../ui';
import type { Instructions } from './instructions';
import styles from './tabletop.module.css';

/** Says what to do with the models now. The words are the game's. */
export function Banner({ now, earlier }: Instructions): ReactNode {
  if (now.length + earlier.length === 0) return null;
  return (
    <section className={styles.banner} aria-label="On the table" aria-live="polite">
      <Icon name="ruler" size={22} />
      <ul>
        {[...earlier, ...now].map((instruction, index) => (
          <li key={index} data-earlier={index < earlier.length}>
            {instruction}
          </li>
        ))}
      </ul>
    </section>
  );
}
