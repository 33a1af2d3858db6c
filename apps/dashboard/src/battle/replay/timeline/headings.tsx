import { counted } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui';
import type { Line } from './lines';
import styles from './timeline.module.css';

export function Heading({
  line,
  onToggle,
}: {
  line: Exclude<Line, { type: 'entry' }>;
  onToggle(): void;
}): ReactNode {
  if (line.type === 'turn') {
    return (
      <h3 className={styles.turn}>
        <button aria-expanded={line.open} onClick={onToggle}>
          <Icon name="forward" size={12} />
          {line.title}
          {!line.open && <small>{counted(line.entries, 'entry', 'entries')}</small>}
        </button>
      </h3>
    );
  }
  return (
    <div className={styles.part} data-side={line.part.side ?? undefined}>
      <h4>{line.part.title}</h4>
      {line.routine > 0 && (
        <button aria-expanded={line.open} tabIndex={-1} onClick={onToggle}>
          {line.open ? 'fold routine' : `${line.routine} routine`}
        </button>
      )}
    </div>
  );
}
