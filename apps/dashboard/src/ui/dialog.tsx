import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './button';
import { classes } from './classes';
import styles from './dialog.module.css';

export interface DialogProps {
  title: string;
  /** Called by Escape, the close button and a click outside. */
  onClose(): void;
  /** Room for a table. */
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag that begins inside and ends outside is a click on the backdrop too.
  const isPressOutside = useRef(false);
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  return (
    <dialog
      ref={dialog}
      className={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={heading}
      // React passes the event up from a dialog that was opened inside this one.
      onClose={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => (isPressOutside.current = event.target === dialog.current)}
      onClick={(event) => event.target === dialog.current && isPressOutside.current && onClose()}
    >
      <div className={styles.body}>
        <h2 id={heading}>{title}</h2>
        {children}
        <Button className={styles.close} tone="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
    </dialog>
  );
}
