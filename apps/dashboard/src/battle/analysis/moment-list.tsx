import type { Side } from '@sandtable/battle';
import { memo, useState, type ReactNode } from 'react';
import { Button, SideMark } from '../../ui';
import styles from './analysis.module.css';

const PAGE = 12;

export interface Moment {
  seq: number;
  side: Side;
  /** A few words above the sentence. */
  about: string;
  sentence: string;
}

interface RowProps {
  moment: Moment;
  isShown: boolean;
  goTo(seq: number): void;
}

const MomentRow = memo(function MomentRow({
  moment: { seq, side, about, sentence },
  isShown,
  goTo,
}: RowProps) {
  return (
    <li>
      <button type="button" data-side={side} aria-current={isShown} onClick={() => goTo(seq)}>
        <span className={styles.about}>
          <SideMark side={side} size={10} />
          {about}
        </span>
        {sentence}
      </button>
    </li>
  );
});

interface MomentListProps {
  label: string;
  moments: readonly Moment[];
  seq: number;
  goTo(seq: number): void;
}

/** Each leads to its moment, and is marked while the map shows it. */
export function MomentList({ label, moments, seq, goTo }: MomentListProps): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ol aria-label={label} className={styles.moments}>
        {moments.slice(0, shown).map((moment, index) => (
          <MomentRow key={index} moment={moment} isShown={moment.seq === seq} goTo={goTo} />
        ))}
      </ol>
      {moments.length > shown && (
        <Button size="small" onClick={() => setShown(shown * 4)}>
          Show more ({moments.length - shown} left)
        </Button>
      )}
    </>
  );
}
