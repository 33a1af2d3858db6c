import { missedChancesCaveat, type TurningPoint } from '@sandtable/review';
import { useMemo, type ReactNode } from 'react';
import { Hint } from '../../ui';
import type { AnalysisViewProps } from './view-props';
import styles from './analysis.module.css';
import { MomentList, type Moment } from './moment-list';
import { SeriesChart } from './series-chart';

const CAUSES: Record<TurningPoint['cause'], string> = {
  plan: 'The plan',
  dice: 'The dice',
  both: 'Plan and dice',
};
const BALANCE_HINT = 'How well each side stood, from 0 to 100. Click or drag to move the map.';

function Moments({
  title,
  moments,
  hint,
  seq,
  goTo,
}: AnalysisViewProps & { title: string; moments: Moment[]; hint?: string }): ReactNode {
  return (
    <section>
      <header className={styles.heading}>
        <h3>{title}</h3>
      </header>
      {moments.length > 0 && <MomentList label={title} {...{ moments, seq, goTo }} />}
      {hint && <Hint>{hint}</Hint>}
    </section>
  );
}

export function MomentsView(analysed: AnalysisViewProps): ReactNode {
  const { review } = analysed;
  const { balance, turningPoints, missed } = useMemo(
    () => ({
      balance: { name: 'The balance', points: review.balance },
      turningPoints: review.turningPoints.map((point, index) => ({
        ...point,
        about: `${index + 1} · ${CAUSES[point.cause]}`,
      })),
      missed: review.missedChances.map((chance) => ({ ...chance, about: `Turn ${chance.turn}` })),
    }),
    [review],
  );
  return (
    <>
      <SeriesChart series={balance} hint={BALANCE_HINT} {...analysed} />
      <Moments
        title="Turning points"
        moments={turningPoints}
        hint={turningPoints.length === 0 ? 'No single moment swung this battle.' : undefined}
        {...analysed}
      />
      <Moments title="Missed chances" moments={missed} hint={missedChancesCaveat(review)} {...analysed} />
    </>
  );
}
