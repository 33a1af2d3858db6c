import type { Side } from '@sandtable/battle';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { Icon, SideMark } from '../../ui';
import styles from './scrubber.module.css';
import type { Cursor } from './use-cursor';

/** The least share of the scrubber between two turns' numbers, so that they do not run together. */
const NUMBERS_APART = 0.045;

export interface ScrubberMarks {
  turns: readonly { seq: number; turn: number }[];
  turningPoints: readonly { seq: number; sentence: string; side: Side | null }[];
  /** The entries that have a note. */
  notes: readonly number[];
}

function placed(seq: number, last: number): CSSProperties {
  return { '--at': (seq - 1) / Math.max(1, last - 1) } as CSSProperties;
}

const Marks = memo(function Marks(props: ScrubberMarks & Pick<Cursor, 'last' | 'goTo'>): ReactNode {
  const { turns, turningPoints, notes, last, goTo } = props;
  let numbered = -Infinity;
  return (
    <div className={styles.marks}>
      {turns.map(({ seq, turn }) => {
        const hasRoom = (seq - numbered) / last >= NUMBERS_APART;
        if (hasRoom) numbered = seq;
        return (
          <span key={seq} className={styles.turn} style={placed(seq, last)} aria-hidden>
            {hasRoom && turn}
          </span>
        );
      })}
      {notes.map((seq) => (
        <button
          key={seq}
          className={styles.mark}
          style={placed(seq, last)}
          title={`Note on entry ${seq}`}
          tabIndex={-1}
          onClick={() => goTo(seq)}
        >
          <Icon name="bookmark" size={11} />
        </button>
      ))}
      {turningPoints.map(({ seq, sentence, side }, index) => (
        <button
          key={index}
          className={styles.mark}
          style={placed(seq, last)}
          title={`Turning point: ${sentence}`}
          tabIndex={-1}
          onClick={() => goTo(seq)}
        >
          {side ? <SideMark side={side} size={11} /> : <Icon name="flag" size={11} />}
        </button>
      ))}
    </div>
  );
});

export function Scrubber({
  cursor: { seq, last, goTo },
  ...landmarks
}: ScrubberMarks & { cursor: Cursor }): ReactNode {
  const turn = landmarks.turns.findLast((each) => each.seq <= seq)?.turn;
  return (
    <div className={styles.scrubber}>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`Entry ${seq} of ${last}${turn ? `, turn ${turn}` : ''}`}
        min={1}
        max={last}
        value={seq}
        style={placed(seq, last)}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <Marks {...landmarks} last={last} goTo={goTo} />
    </div>
  );
}
