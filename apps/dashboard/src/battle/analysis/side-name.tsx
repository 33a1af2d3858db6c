import type { Side } from '@sandtable/battle';
import type { Review } from '@sandtable/review';
import type { ReactNode } from 'react';
import { SideMark } from '../../ui';
import styles from './analysis.module.css';

export function SideName({ review, side }: { review: Review; side: Side }): ReactNode {
  return (
    <span className={styles.side}>
      <SideMark side={side} size={10} />
      {review.sides[side]}
    </span>
  );
}
