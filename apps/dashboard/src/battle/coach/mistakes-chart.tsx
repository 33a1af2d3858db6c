import { chancesChart, chancesSeries, pointAt, type Review, type TimeChart } from '@sandtable/review';
import { useMemo, type ReactNode } from 'react';
import { SideShape } from '../../ui';
import { SeriesChart } from '../analysis/series-chart';
import styles from './coach.module.css';
import type { Coach } from './use-coach';
import { mistakeHeading } from './words';

interface MistakesChartProps {
  review: Review;
  coach: Coach;
  seq: number;
  goTo(seq: number): void;
}

/** The winning chances, with a mark on each mistake that is as large as it was costly. */
export function MistakesChart({ review, coach, seq, goTo }: MistakesChartProps): ReactNode {
  const unflagged = useMemo(() => ({ ...review, turningPoints: [] }), [review]);
  const series = useMemo(() => chancesSeries(review), [review]);
  const marks = ({ xOf, plot }: TimeChart): ReactNode =>
    coach.mistakes.toReversed().map((mistake) => {
      const share = (pointAt(series, mistake.seq - 1)?.blue ?? 50) / 100;
      return (
        <g
          key={mistake.seq}
          className={styles.mark}
          data-side={mistake.side}
          data-current={mistake === coach.current}
          transform={`translate(${xOf(mistake.seq - 1)} ${plot.bottom + share * (plot.top - plot.bottom)})`}
          // Otherwise the chart takes the press, and seeks.
          onPointerDown={(event) => event.stopPropagation()}
          onClick={() => coach.show(mistake)}
        >
          <title>{mistakeHeading(mistake)}</title>
          <SideShape side={mistake.side} radius={Math.min(7, 3.5 + 10 * mistake.cost)} />
        </g>
      );
    });
  return <SeriesChart review={unflagged} chart={chancesChart} unit="%" {...{ series, marks, seq, goTo }} />;
}
