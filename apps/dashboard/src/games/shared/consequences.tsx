import type { ReactNode } from 'react';
import styles from './consequences.module.css';

export type Consequence = [choice: string, effect: string];

/** What each choice on offer does and risks, in a line. */
export function Consequences({ of }: { of: (Consequence | false | undefined)[] }): ReactNode {
  return (
    <ul className={styles.list} aria-label="What each choice does">
      {of.map(
        (line) =>
          line && (
            <li key={line[0]}>
              <b>{line[0]}:</b> {line[1]}
            </li>
          ),
      )}
    </ul>
  );
}

/** A control with the same beside it. */
export function WithEffect({ effect, children }: { effect: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.beside}>
      {children}
      <p>{effect}</p>
    </div>
  );
}
