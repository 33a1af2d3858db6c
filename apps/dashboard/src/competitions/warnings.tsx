import type { ReactNode } from 'react';
import { Icon, Notice } from '../ui';
import styles from './competitions.module.css';

export function Warnings({ warnings }: { warnings: readonly { message: string }[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      <ul aria-label="Warnings" className={styles.warnings}>
        {warnings.map(({ message }, index) => (
          <li key={index}>
            <Icon name="warning" /> {message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
