import { counted, listed } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Badge, Button, DataTable, Hint, Notice, Row, type BadgeProps } from '../../ui';
import type { Match, Report } from './requests';
import styles from './spreadsheets.module.css';

type SheetRow = Report['rows'][number];

const ACTIONS: Record<SheetRow['action'], [string, BadgeProps['tone']]> = {
  problem: ['Problem', 'danger'],
  change: ['Changed', 'warning'],
  add: ['New', 'accent'],
  none: ['No change', 'plain'],
};

function Verdict({ report, thing }: { report: Report; thing: string }): ReactNode {
  const { problem, problems, warnings, added, changed, unchanged } = report;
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
          ? `All of this is already here${warnings > 0 ? ', or is left out' : ''}. There is nothing to import.`
          : 'There are no rows below the headings.'}
      </Notice>
    );
  }
  const effects = [
    added > 0 && `add ${counted(added, thing)}`,
    changed > 0 && `change ${counted(changed, thing)}`,
  ];
  return (
    <Notice tone={warnings > 0 ? 'warning' : undefined}>
      This will {listed(effects.filter((effect) => effect !== false))}.
      {warnings > 0 && ` Check the ${warnings === 1 ? 'row' : `${warnings} rows`} at the top first.`}
    </Notice>
  );
}

function Subject({ row, onMatch }: { row: SheetRow; onMatch(match: Match): void }): ReactNode {
  const { subject, detail, warning, likelyMatches } = row;
  return (
    <div className={styles.subject}>
      {subject}
      {detail && <small>{detail}</small>}
      {warning && <small className={styles.warning}>{warning}</small>}
      {likelyMatches.map(({ name, player }) => (
        <Button key={`${name} ${player}`} size="small" onClick={() => onMatch({ name, player })}>
          It is {player}
        </Button>
      ))}
    </div>
  );
}

interface SheetPreviewProps {
  report: Report;
  thing: string;
  /** The likely matches that the organiser has accepted. */
  matches: Match[];
  onMatches(matches: Match[]): void;
}

export function SheetPreview({ report, thing, matches, onMatches }: SheetPreviewProps): ReactNode {
  const { rows, notes, problems, added, changed, unchanged } = report;
  const total = problems + added + changed + unchanged;
  return (
    <>
      <Verdict report={report} thing={thing} />
      {notes.length > 0 && <Hint>{notes.join(' ')}</Hint>}
      {matches.map((match) => (
        <Row key={match.name}>
          <Hint>
            {match.name} is taken to be {match.player}.
          </Hint>
          <Button size="small" onClick={() => onMatches(matches.filter((other) => other !== match))}>
            Undo
          </Button>
        </Row>
      ))}
      {rows.length > 0 && (
        <div className={styles.rows} role="region" aria-label="Preview" tabIndex={0}>
          <DataTable
            label="Rows of the sheet"
            rows={rows}
            keyOf={({ row }) => row}
            toneOf={({ action, warning }) =>
              action === 'problem' ? 'danger' : action === 'none' && !warning && 'muted'
            }
            columns={[
              { header: 'Row', numeric: true, cell: ({ row }) => row },
              {
                header: thing === 'game' ? 'Game' : 'Player',
                main: true,
                cell: (row) => <Subject row={row} onMatch={(match) => onMatches([...matches, match])} />,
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
