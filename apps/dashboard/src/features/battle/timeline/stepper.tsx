import type { CSSProperties, ReactNode } from 'react';
import { Button } from '../../../ui';
import styles from './timeline.module.css';
import type { Cursor } from './use-cursor';

export function Stepper({ cursor: { at, stops, index, goToStop } }: { cursor: Cursor }): ReactNode {
  const atStart = index <= 0;
  const last = Math.max(1, stops.length - 1);
  const place = at === null ? last : index;
  return (
    <div className={styles.stepper} role="group" aria-label="Replay">
      <Button
        tone="quiet"
        icon="first"
        label="Go to the start"
        disabled={atStart}
        onClick={() => goToStop(0)}
      />
      <Button
        tone="quiet"
        icon="back"
        label="Step back"
        disabled={atStart}
        onClick={() => goToStop(index - 1)}
      />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={at === null ? 'The latest' : `Entry ${at}`}
        min={0}
        max={last}
        value={place}
        style={{ '--played': `${(place / last) * 100}%` } as CSSProperties}
        onChange={({ target }) => goToStop(target.valueAsNumber)}
      />
      <Button
        tone="quiet"
        icon="forward"
        label="Step forward"
        disabled={at === null}
        onClick={() => goToStop(index + 1)}
      />
      <Button
        tone="quiet"
        icon="last"
        label="Go to the latest"
        disabled={at === null}
        onClick={() => goToStop(stops.length)}
      />
    </div>
  );
}
