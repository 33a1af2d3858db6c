import { counted, listed } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Badge, DataTable, Hint, Notice, type BadgeProps } from '../../ui';
import type { Report } from './requests';
import styles from './spreadsheets.module.css';

type Row = Report['rows'][number];

const ACTIONS: Record<Row['action'], [string, BadgeProps['tone']]> = {
  problem: ['Problem', 'danger'],
  change: ['Changed', 'warning'],
  add: ['New', 'accent'],
  none: ['No change', 'plain'],
};

function Verdict({ report, thing }: { report: Report; thing: string }): ReactNode {
  const { problem, problems, added, changed, unchanged } = report;
  if (problem) return <Notice tone="danger">{problem}</Notice>;
  if (problems > 0) {
    return (
      <Notice tone="danger">
        {counted(problems, 'row has a problem', 'rows have problems')}. Nothing is imported until every row is
        right.
      </Notice>
    );
  }
  if (added + changed === 0) {
    return (
      <Notice>
        {unchanged > 0
          ? 'All of this is already here. There is nothing to import.'
          : 'There are no rows below the headings.'}
      </Notice>
    );
  }
  const effects = [
    added > 0 && `add ${counted(added, thing)}`,
    changed > 0 && `change ${counted(changed, thing)}`,
  ];
  return <Notice>This will {listed(effects.filter((effect) => effect !== false))}.</Notice>;
}

export function SheetPreview({ report, thing }: { report: Report; thing: string }): ReactNode {
  const { rows, notes, problems, added, changed, unchanged } = report;
  const total = problems + added + changed + unchanged;
  return (
    <>
      <Verdict report={report} thing={thing} />
      {notes.map((note) => (
        <Hint key={note}>{note}</Hint>
      ))}
      {rows.length > 0 && (
        <div className={styles.rows} role="region" aria-label="Preview" tabIndex={0}>
          <DataTable
            label="Rows of the sheet"
            rows={rows}
            keyOf={({ row }) => row}
            toneOf={({ action }) => (action === 'problem' ? 'danger' : action === 'none' && 'muted')}
            columns={[
              { header: 'Row', numeric: true, cell: ({ row }) => row },
              {
                header: thing === 'game' ? 'Game' : 'Player',
                main: true,
                cell: ({ subject, detail }) => (
                  <div className={styles.subject}>
                    {subject}
                    {detail && <small>{detail}</small>}
                  </div>
                ),
              },
              {
                header: 'Status',
                cell: ({ action }) => <Badge tone={ACTIONS[action][1]}>{ACTIONS[action][0]}</Badge>,
              },
            ]}
          />
        </div>
      )}
      {total > rows.length && (
        <Hint>
          All {total} rows were checked, and {rows.length} are listed.
        </Hint>
      )}
    </>
  );
}
