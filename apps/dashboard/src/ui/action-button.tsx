import { useState, type ReactNode } from 'react';
import type { RequestError } from '../api/client';
import { useAction } from '../api/use-action';
import { Button, type ButtonProps } from './button';
import { Notice } from './notice';
import styles from './notice.module.css';

/** A failure of something that has no room beside it, at the foot of the screen. */
export function ErrorToast({ error }: { error: RequestError | undefined }): ReactNode {
  const [dismissed, setDismissed] = useState<RequestError>();
  if (!error || error === dismissed) return null;
  return (
    <div className={styles.toast}>
      <Notice tone="danger" onDismiss={() => setDismissed(error)}>
        {error.message}
      </Notice>
    </div>
  );
}

/** A button that asks the server for something. It cannot be pressed again meanwhile, and says why if it fails. */
export function ActionButton({ action, ...button }: ButtonProps & { action(): Promise<unknown> }): ReactNode {
  const { run, busy, error } = useAction(async () => void (await action()));
  return (
    <>
      <Button {...button} aria-busy={busy} onClick={() => busy || void run()} />
      <ErrorToast error={error} />
    </>
  );
}
