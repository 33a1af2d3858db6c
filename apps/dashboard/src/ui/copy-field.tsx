import { useRef, useState, type ReactNode } from 'react';
import { Button } from './button';
import styles from './share-link.module.css';

/** A line of text with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    input.current?.select();
    // The clipboard API needs https, which a club's own network does not have.
    if (document.execCommand('copy')) setCopied(value);
  }
  return (
    <div className={styles.address}>
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={value}
        onFocus={({ target }) => target.select()}
      />
      <Button icon={copied === value ? 'check' : 'copy'} onClick={copy}>
        {copied === value ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
