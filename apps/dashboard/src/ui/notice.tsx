import type { ReactNode } from 'react';
import type { Trouble } from '../api/client';
import type { Reading } from '../api/use-read';
import { Button } from './button';
import { classes } from './classes';
import styles from './notice.module.css';

interface NoticeProps {
  tone?: 'info' | 'warning' | 'danger';
  onDismiss?(): void;
  children: ReactNode;
}

export function Notice({ tone = 'info', onDismiss, children }: NoticeProps): ReactNode {
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={classes(styles.notice, styles[tone])}>
      <div>{children}</div>
      {onDismiss && <Button tone="quiet" size="small" icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

export function TroubleNotice({ trouble }: { trouble: Trouble | undefined }): ReactNode {
  return trouble && <Notice tone="danger">{trouble.message}</Notice>;
}

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <p role="status" className={styles.blank}>
      <span className={styles.spinner} />
      Loading {what}…
    </p>
  );
}

/** Stands in for something that is empty, missing or out of reach. */
export function Blank({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.blank}>
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Unavailable({
  what,
  trouble,
  retry,
}: {
  what: string;
  trouble: Trouble;
  retry(): void;
}): ReactNode {
  return trouble.offline ? (
    <Blank title="No connection" text={`The server cannot be reached. Still trying to load ${what}…`} />
  ) : (
    <Blank title={`Could not load ${what}`} text={trouble.message}>
      <Button onClick={retry}>Try again</Button>
    </Blank>
  );
}

interface LoadedProps<Data> {
  reading: Reading<Data>;
  /** Such as "your battles". */
  what: string;
  children(data: Data): ReactNode;
}

/** A query's loading, offline and error states, or else its data. */
export function Loaded<Data>({
  reading: { data, trouble, refresh },
  what,
  children,
}: LoadedProps<Data>): ReactNode {
  if (data === undefined) {
    return trouble ? <Unavailable what={what} trouble={trouble} retry={refresh} /> : <Loading what={what} />;
  }
  return (
    <>
      {trouble?.offline && <Notice tone="warning">No connection. This may be out of date.</Notice>}
      {children(data)}
    </>
  );
}
