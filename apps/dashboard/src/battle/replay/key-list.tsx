import type { ReactNode } from 'react';
import { Dialog, Hint } from '../../ui';
import styles from './replay-controls.module.css';
import type { Shortcut } from './use-shortcuts';

function capOf(key: string): string {
  if (key.length === 1) return key === ' ' ? 'Space' : key.toUpperCase();
  return key.replace('ArrowLeft', '←').replace('ArrowRight', '→').replace('+', ' ');
}

export function KeyList({
  shortcuts,
  onClose,
}: {
  shortcuts: readonly Shortcut[];
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className={styles.keys}>
        {shortcuts.map(({ does, keys }) => (
          <div key={does}>
            <dt>
              {Object.keys(keys).map((key) => (
                <kbd key={key}>{capOf(key)}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <Hint>Tab to the map for a crosshair, which has keys of its own.</Hint>
    </Dialog>
  );
}
