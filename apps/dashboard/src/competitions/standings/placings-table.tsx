import type { ReactNode } from 'react';
import { DataTable } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { PlayerLink } from '../rounds/players';

/** The final order where a knockout makes it differ from the standings. */
export function PlacingsTable({
  competition: { placings },
  onPaper,
}: CompetitionProps & { onPaper?: boolean }): ReactNode {
  return (
    <DataTable
      label="Final placings"
      rows={placings}
      keyOf={({ entrant }) => entrant.id}
      pageSize={onPaper ? Infinity : undefined}
      columns={[
        { header: 'Place', numeric: true, cell: ({ place }) => place },
        { header: 'Player', main: true, cell: ({ entrant }) => <PlayerLink entrant={entrant} /> },
      ]}
    />
  );
}
