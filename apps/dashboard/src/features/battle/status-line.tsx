import type { Moment } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { useConnectionDropped } from '../../api/socket';
import { Badge, Button, SideMark } from '../../ui';
import styles from './battle.module.css';
import type { Status } from './status';

export function momentInWords({ turn, label }: Moment): string {
  return turn === 0 ? label : `Turn ${turn} · ${label}`;
}

interface StatusLineProps {
  status: Status;
  moment: Moment;
  /** False once the battle has closed, when no connection is needed. */
  live: boolean;
  /** Given while the map shows an earlier moment. */
  onReturn?(): void;
}

export function StatusLine({
  status: { text, side, mine },
  moment,
  live,
  onReturn,
}: StatusLineProps): ReactNode {
  const dropped = useConnectionDropped() && live;
  return (
    <div className={styles.status} data-side={side ?? undefined} data-mine={mine}>
      {side && <SideMark side={side} size={14} />}
      <p role="status" aria-label="Status">
        {text}
      </p>
      {dropped && (
        <span role="alert">
          <Badge tone="danger">Connection lost. Reconnecting…</Badge>
        </span>
      )}
      <span className={styles.moment}>{momentInWords(moment)}</span>
      {onReturn && (
        <Button size="small" tone="primary" icon="last" onClick={onReturn}>
          {live ? 'Back to the present' : 'Back to the end'}
        </Button>
      )}
    </div>
  );
}
