import { create } from 'qrcode';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';
import styles from './share-link.module.css';

const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = create(text).modules;
    const cells = Array.from(data, (dark, index) =>
      dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
    );
    return { size: size + 2 * QUIET_ZONE, path: cells.join('') };
  }, [text]);
  return (
    <svg
      className={styles.code}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label="QR code"
    >
      <path d={path} />
    </svg>
  );
}

export interface Shareable {
  url: string;
  loopbackOnly: boolean;
}

/** A link to copy, with its QR code. */
export function ShareLink({ link, label }: { link: Shareable; label: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    input.current?.select();
    // The clipboard API needs https, which a club's own network does not have.
    setCopied(document.execCommand('copy'));
  }
  return (
    <div className={styles.share}>
      <QrCode text={link.url} />
      <div className={styles.address}>
        <input
          ref={input}
          readOnly
          aria-label={label}
          value={link.url}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={copied ? 'check' : 'copy'} onClick={copy}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      {link.loopbackOnly && (
        <Notice tone="warning">
          This link works only on this computer. For others to reach it, start Sandtable with{' '}
          <code>--host&nbsp;0.0.0.0</code>.
        </Notice>
      )}
    </div>
  );
}
