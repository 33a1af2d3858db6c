import type { ReactNode } from 'react';
import { Icon } from '../../ui';
import type { Instructions } from './instructions';
import styles from './tabletop.module.css';

/** Says what to do with the models now. The words are the game's. */
export function Banner({ now, earlier, undo }: Instructions): ReactNode {
  const lines = undo.length > 0 ? ['That is taken back.', ...undo] : [...earlier, ...now];
  if (lines.length === 0) return null;
  return (
    <section className={styles.banner} aria-label="On the table" aria-live="polite">
      <Icon name={undo.length > 0 ? 'undo' : 'ruler'} size={22} />
      <ul>
        {lines.map((instruction, index) => (
          <li key={index} data-earlier={index < (undo.length > 0 ? 1 : earlier.length)}>
            {instruction}
          </li>
        ))}
      </ul>
    </section>
  );
}
