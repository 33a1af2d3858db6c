import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes';
import styles from './layout.module.css';

interface Spaced extends ComponentProps<'div'> {
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
}

/** One below another. */
export function Stack({ gap = 3, className, ...rest }: Spaced): ReactNode {
  return (
    <div className={classes(styles.stack, className)} style={{ gap: `var(--space-${gap})` }} {...rest} />
  );
}

/** Side by side, wrapping when there is no room. */
export function Row({ gap = 2, end, className, ...rest }: Spaced & { end?: boolean }): ReactNode {
  const look = classes(styles.row, end && styles.end, className);
  return <div className={look} style={{ gap: `var(--space-${gap})` }} {...rest} />;
}

export function Card({ className, ...rest }: ComponentProps<'section'>): ReactNode {
  return <section className={classes(styles.card, className)} {...rest} />;
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

/** The middle of an ordinary page. */
export function Page({ narrow, children }: { narrow?: boolean; children: ReactNode }): ReactNode {
  return <div className={classes(styles.page, narrow && styles.narrow)}>{children}</div>;
}

export interface BadgeProps {
  tone?: 'plain' | 'accent' | 'warning' | 'danger';
  children: ReactNode;
}

export function Badge({ tone = 'plain', children }: BadgeProps): ReactNode {
  return <span className={classes(styles.badge, styles[tone])}>{children}</span>;
}
