import type { ReactNode } from 'react';
import styles from './stats.module.css';

/** A row of labelled figures, as in a side's panel. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.stats}>{children}</dl>;
}

export function Stat({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.stat}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A bar in the colour of the nearest `data-side`. */
export function Meter({ value, most }: { value: number; most: number }): ReactNode {
  return (
    <span className={styles.meter} aria-hidden>
      <span style={{ width: `${Math.max(0, Math.min(1, value / (most || 1))) * 100}%` }} />
    </span>
  );
}

/** Counters: `filled` solid ones, then `hollow` outlines. */
export function Pips({
  filled,
  hollow = 0,
  label,
}: {
  filled: number;
  hollow?: number;
  label: string;
}): ReactNode {
  return (
    <span className={styles.pips} role="img" aria-label={label} title={label}>
      {Array.from({ length: filled + Math.max(0, hollow) }, (_, index) => (
        <span key={index} data-filled={index < filled} />
      ))}
    </span>
  );
}
