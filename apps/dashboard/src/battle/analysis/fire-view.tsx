import { SIDES, type Side } from '@sandtable/battle';
import {
  exchangeInWords,
  FIRE_CHART_KEY,
  fireChart,
  type Cast,
  type Exchange,
  type Replay,
  type Review,
} from '@sandtable/review';
import { useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { EmptyState, Hint } from '../../ui';
import type { AnalysisViewProps } from './view-props';
import styles from './analysis.module.css';
import { Drawn } from '../../map/drawn';
import { MomentList } from './moment-list';
import { SideName } from './side-name';
import { useWidth } from './use-width';

/** The entries of each exchange. One made only of stray blasts gets those of its firer's harmful attacks. */
function entriesOf({ attacks, exchanges }: Review): Map<Exchange, number[]> {
  return new Map(
    exchanges.map((exchange) => {
      const own = attacks.filter(({ byUnit }) => byUnit === exchange.by);
      const aimed = own.filter(({ targetUnit }) => targetUnit === exchange.target);
      return [
        exchange,
        (aimed.length > 0 ? aimed : own.filter(({ effect }) => effect !== '')).map(({ seq }) => seq),
      ];
    }),
  );
}

type SideFireProps = AnalysisViewProps & { side: Side; cast: Cast; entries: Map<Exchange, number[]> };

function SideFire({ side, cast, entries, review, seq, goTo }: SideFireProps): ReactNode {
  const [width, measured] = useWidth();
  const chart = useMemo(() => fireChart(review.exchanges, side, cast, width), [review, side, cast, width]);
  const rings = chart.cells.map(({ exchange, x, y }) => {
    const seqs = entries.get(exchange) ?? [];
    const words = exchangeInWords(exchange, cast);
    const next = (): void => goTo(seqs.find((each) => each > seq) ?? seqs[0] ?? seq);
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      next();
    };
    return (
      <circle
        key={`${exchange.by} ${exchange.target}`}
        {...{ cx: x, cy: y, r: 11.5, role: 'button', tabIndex: 0, onClick: next, onKeyDown }}
        className={styles.ring}
        aria-label={words}
        aria-current={seqs.includes(seq)}
        data-later={(seqs[0] ?? 0) > seq}
      >
        <title>{words}</title>
      </circle>
    );
  });
  return (
    <section ref={measured}>
      <header className={styles.heading}>
        <h3>
          <SideName review={review} side={side} />
        </h3>
      </header>
      {rings.length === 0 && <Hint>It never fired at anybody.</Hint>}
      {rings.length > 0 && width > 0 && (
        <svg role="group" aria-label={chart.label} width={width} height={chart.height}>
          <Drawn mark={chart.content} />
          {rings}
        </svg>
      )}
    </section>
  );
}

export function FireView({ replay, ...analysed }: AnalysisViewProps & { replay: Replay }): ReactNode {
  const { review, seq, goTo } = analysed;
  const { cast, entries, moments } = useMemo(() => {
    const cast = replay.castAt(replay.length);
    const entries = entriesOf(review);
    const moments = review.exchanges.map((exchange) => ({
      seq: entries.get(exchange)?.[0] ?? 1,
      side: exchange.side,
      about: review.sides[exchange.side],
      sentence: `${exchangeInWords(exchange, cast)}.`,
    }));
    return { cast, entries, moments };
  }, [review, replay]);
  if (moments.length === 0)
    return <EmptyState title="No fire" text="Nobody fired at anybody in this battle." />;
  return (
    <>
      {SIDES.map((side) => (
        <SideFire key={side} {...{ side, cast, entries }} {...analysed} />
      ))}
      <Hint>{FIRE_CHART_KEY} Faint rings are yet to come. Choose one to see its next shot.</Hint>
      <section>
        <header className={styles.heading}>
          <h3>The most harmful first</h3>
        </header>
        <MomentList label="Exchanges of fire" {...{ moments, seq, goTo }} />
      </section>
    </>
  );
}
