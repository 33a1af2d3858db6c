import { useState, type ReactNode } from 'react';
import type { Trouble } from '../api/client';
import { useAction } from '../api/use-action';
import { Button, type ButtonProps } from './button';
import { Notice } from './notice';
import styles from './notice.module.css';

/** A failure of something that has no room beside it, at the foot of the screen. */
export function TroubleToast({ trouble }: { trouble: Trouble | undefined }): ReactNode {
  const [dismissed, setDismissed] = useState<Trouble>();
  if (!trouble || trouble === dismissed) return null;
  return (
    <div className={styles.toast}>
      <Notice tone="danger" onDismiss={() => setDismissed(trouble)}>
        {trouble.message}
      </Notice>
    </div>
  );
}

/** A button that asks the server for something. It cannot be pressed again meanwhile, and says why if it fails. */
export function ActionButton({ action, ...button }: ButtonProps & { action(): Promise<unknown> }): ReactNode {
  const { run, busy, trouble } = useAction(async () => void (await action()));
  return (
    <>
      <Button {...button} aria-busy={busy} onClick={() => busy || void run()} />
      <TroubleToast trouble={trouble} />
    </>
  );
}
