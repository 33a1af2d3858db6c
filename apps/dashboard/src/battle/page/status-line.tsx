import type { BattleView } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { useConnectionDropped } from '../../api/socket';
import { Badge, Button, classes, SideMark } from '../../ui';
import styles from './battle.module.css';
import type { Status } from './status';

interface StatusLineProps {
  status: Status;
  state: BattleView;
  /** The side through whose eyes a finished battle is shown. */
  knownTo: string | null;
  /** False once the battle has closed, when no connection is needed. */
  live: boolean;
  /** Given while the map shows an earlier moment. */
  onReturn?(): void;
  /** A button at its end. */
  children?: ReactNode;
}

export function StatusLine({
  status: { text, side, mine },
  state: { moment, lastTurn, result },
  knownTo,
  live,
  onReturn,
  children,
}: StatusLineProps): ReactNode {
  const dropped = useConnectionDropped() && live;
  return (
    <div
      className={styles.status}
      data-side={side ?? undefined}
      data-mine={mine}
      data-past={!live || onReturn !== undefined}
    >
      {side && <SideMark side={side} size={14} />}
      <p role="status" aria-label="Status" title={text}>
        {text}
      </p>
      {dropped && (
        <span role="alert" className={styles.dropped}>
          <Badge tone="danger">Connection lost. Reconnecting…</Badge>
        </span>
      )}
      <span className={styles.flags}>
        {knownTo && <Badge tone="accent">As {knownTo} knew it</Badge>}
        {lastTurn !== null && !result && (
          <Badge tone="warning">Time is called: turn {lastTurn} is the last</Badge>
        )}
      </span>
      <span className={classes(styles.moment, styles.optional)}>{moment.label}</span>
      {children}
      {onReturn && (
        <Button size="small" tone="primary" icon="last" onClick={onReturn}>
          <span className={styles.optional}>Back to the present</span>
        </Button>
      )}
    </div>
  );
}
