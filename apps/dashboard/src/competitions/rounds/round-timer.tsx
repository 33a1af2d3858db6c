import type { ReactNode } from 'react';
import { classes, clockFace, useNow } from '../../ui';
import { useScope } from '../data/scope';
import type { Timer } from '../data/shapes';
import styles from './rounds.module.css';

const NEARLY_OVER = 10 * 60_000;

/** What is left of a round, by the server's clock. Below zero once it has run over. */
export function useTimeLeft(timer: Timer | null): number | undefined {
  const now = useNow(500) + useScope().skew;
  if (!timer) return undefined;
  return timer.endsAt === null ? timer.remainingMs : timer.endsAt - now;
}

/** It takes its size from the text around it. */
export function RoundTimer({ timer }: { timer: Timer }): ReactNode {
  const left = useTimeLeft(timer) ?? 0;
  const note = left <= 0 ? 'Time is up' : timer.running ? 'Time left' : 'Timer stopped';
  const urgency = left <= 0 ? styles.over : left <= NEARLY_OVER && timer.running && styles.nearlyOver;
  return (
    <div role="timer" className={classes(styles.timer, urgency)}>
      <small>{note}</small>
      <strong>{left < 0 ? `+${clockFace(-left)}` : clockFace(left)}</strong>
    </div>
  );
}
