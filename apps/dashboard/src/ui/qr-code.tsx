import { create } from 'qrcode';
import { useMemo, type ReactNode } from 'react';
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
