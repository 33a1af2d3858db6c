import type { ReactNode } from 'react';
import type { RequestError } from '../api/client';
import type { QueryState } from '../api/use-read';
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

export function ErrorNotice({ error }: { error: RequestError | undefined }): ReactNode {
  return error && <Notice tone="danger">{error.message}</Notice>;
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
export function EmptyState({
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
  error,
  retry,
}: {
  what: string;
  error: RequestError;
  retry(): void;
}): ReactNode {
  return error.offline ? (
    <EmptyState title="No connection" text={`The server cannot be reached. Still trying to load ${what}…`} />
  ) : (
    <EmptyState title={`Could not load ${what}`} text={error.message}>
      <Button onClick={retry}>Try again</Button>
    </EmptyState>
  );
}

interface LoadedProps<Data> {
  reading: QueryState<Data>;
  /** Such as "your battles". */
  what: string;
  children(data: Data): ReactNode;
}

/** A query's loading, offline and error states, or else its data. */
export function Loaded<Data>({
  reading: { data, error, refresh },
  what,
  children,
}: LoadedProps<Data>): ReactNode {
  if (data === undefined) {
    return error ? <Unavailable what={what} error={error} retry={refresh} /> : <Loading what={what} />;
  }
  return (
    <>
      {error?.offline && <Notice tone="warning">No connection. This may be out of date.</Notice>}
      {children(data)}
    </>
  );
}
