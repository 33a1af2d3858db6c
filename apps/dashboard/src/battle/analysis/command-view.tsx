import { bySide } from '@sandtable/battle';
import { COMMAND_CHART_KEY, commandChart, type ResourceAccount } from '@sandtable/review';
import { useCallback, useMemo, type ReactNode } from 'react';
import { EmptyState, DataTable, Hint } from '../../ui';
import type { AnalysisViewProps } from './view-props';
import styles from './analysis.module.css';
import { SeekableChart } from './seekable-chart';
import { readingOf } from './series-chart';
import { SideName } from './side-name';

const FLOWS = { gained: 'Gained', spent: 'Spent', wasted: 'Wasted' } as const;

function Resource({ name, ...analysed }: AnalysisViewProps & { name: string }): ReactNode {
  const { review, seq } = analysed;
  const accounts = useMemo(() => review.resources.filter((account) => account.name === name), [review, name]);
  const stops = useMemo(() => review.turns.map(({ from }) => ({ seq: from })), [review]);
  const draw = useCallback(
    (width: number, height: number) => commandChart(accounts, review.turns, width, height),
    [accounts, review],
  );
  const turn = review.turns.findLast(({ from }) => from <= seq)?.turn ?? 0;
  const inThisTurn = bySide((side) => {
    const flows = accounts.find((account) => account.side === side)?.turns.find((each) => each.turn === turn);
    return `gained ${flows?.gained ?? 0}, spent ${flows?.spent ?? 0}, wasted ${flows?.wasted ?? 0}`;
  });
  return (
    <section aria-label={name}>
      <header className={styles.heading}>
        <h3>{name}</h3>
      </header>
      <SeekableChart
        {...analysed}
        draw={draw}
        stops={stops}
        reading={`Turn ${turn}. ${readingOf(review, inThisTurn)}`}
      />
      <Hint>{COMMAND_CHART_KEY}</Hint>
      <DataTable<ResourceAccount>
        label={`${name} in the whole battle`}
        rows={accounts}
        keyOf={({ side }) => side}
        columns={[
          { header: 'In all', main: true, cell: ({ side }) => <SideName review={review} side={side} /> },
          ...Object.entries(FLOWS).map(([flow, header]) => ({
            header,
            numeric: true,
            cell: (account: ResourceAccount) => account[flow as keyof typeof FLOWS],
          })),
        ]}
      />
    </section>
  );
}

export function CommandView(analysed: AnalysisViewProps): ReactNode {
  const names = [...new Set(analysed.review.resources.map(({ name }) => name))];
  if (names.length === 0)
    return <EmptyState title="Nothing to count" text="This game has no command resources." />;
  return names.map((name) => <Resource key={name} name={name} {...analysed} />);
}
