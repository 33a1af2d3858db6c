import { SIDES, type Side } from '@sandtable/battle';
import {
  figureOf,
  LUCK_CHART_KEY,
  luckSeries,
  percentileOf,
  ROLL_KINDS,
  type Review,
} from '@sandtable/review';
import { memo, useMemo, type ReactNode } from 'react';
import { EmptyState, DataTable, Hint } from '../../ui';
import type { AnalysisViewProps } from './view-props';
import styles from './analysis.module.css';
import { SeriesChart } from './series-chart';
import { SideName } from './side-name';

const SideLuck = memo(function SideLuck({ review, side }: { review: Review; side: Side }) {
  const { sentence, kinds } = review.luck[side];
  return (
    <section aria-label={`The luck of ${review.sides[side]}`}>
      <header className={styles.heading}>
        <h3>
          <SideName review={review} side={side} />
        </h3>
      </header>
      <p>{sentence}</p>
      <DataTable
        label={`${review.sides[side]}: luck by kind of roll`}
        rows={kinds}
        keyOf={({ kind }) => kind}
        empty="It rolled no dice."
        columns={[
          { header: 'Rolls', main: true, cell: ({ kind }) => ROLL_KINDS[kind] },
          { header: 'Expected', numeric: true, cell: ({ expected }) => figureOf(expected) },
          { header: 'Rolled', numeric: true, cell: ({ actual }) => figureOf(actual) },
          { header: 'Percentile', numeric: true, cell: ({ percentile }) => percentileOf(percentile) },
        ]}
      />
    </section>
  );
});

export function LuckView(analysed: AnalysisViewProps): ReactNode {
  const { review } = analysed;
  const series = useMemo(() => luckSeries(review), [review]);
  if (review.luck.curve.length === 0)
    return <EmptyState title="No dice" text="The battle ended before any were rolled." />;
  return (
    <>
      <SeriesChart series={series} hint={LUCK_CHART_KEY} {...analysed} />
      <p className={styles.verdict}>{review.luck.sentence}</p>
      {SIDES.map((side) => (
        <SideLuck key={side} review={review} side={side} />
      ))}
      {review.typedDice && <Hint>The players typed their dice in, so these figures take them on trust.</Hint>}
    </>
  );
}
