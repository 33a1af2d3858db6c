import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { CopyField } from './copy-field';
import { Notice } from './notice';
import styles from './share-link.module.css';

const QrCode = dynamic(async () => (await import('./qr-code')).QrCode, {
  loading: () => <div className={styles.code} />,
});

export interface Shareable {
  url: string;
  loopbackOnly: boolean;
}

/** A link to copy, with its QR code. */
export function ShareLink({ link, label }: { link: Shareable; label: string }): ReactNode {
  return (
    <div className={styles.share}>
      <QrCode text={link.url} />
      <CopyField label={label} value={link.url} />
      {link.loopbackOnly && (
        <Notice tone="warning">
          This link works only on this computer. For others to reach it, start Sandtable with{' '}
          <code>--host&nbsp;0.0.0.0</code>.
        </Notice>
      )}
    </div>
  );
}
