import type { WinRate } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { DataTable, Meter, percent, Row } from '../../ui';

export function WinRates({ rates }: { rates: readonly WinRate[] }): ReactNode {
  return (
    <DataTable
      label="Win rates"
      rows={rates}
      keyOf={(_, index) => index}
      empty="They appear once a game with a scenario has been played. Byes and forfeits do not count."
      cards
      columns={[
        { header: 'Scenario', main: true, cell: ({ scenario }) => scenario },
        { header: 'Side', cell: ({ side }) => side },
        { header: 'Games', numeric: true, cell: ({ games }) => games },
        { header: 'Won', numeric: true, cell: ({ wins }) => wins },
        { header: 'Drawn', numeric: true, cell: ({ draws }) => draws },
        { header: 'Lost', numeric: true, cell: ({ losses }) => losses },
        {
          header: 'Win rate',
          cell: ({ winRate }) => (
            <Row>
              <Meter value={winRate} most={1} /> {percent(winRate)}
            </Row>
          ),
        },
      ]}
    />
  );
}
