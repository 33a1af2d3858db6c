import type { ReactNode } from 'react';
import { DataTable } from '../../ui';
import type { WithProps } from '../data/details';
import { finalPlaces } from './final-places';

/** The final order where a knockout makes it differ from the standings. */
export function PlacingsTable({
  competition,
  onPaper,
}: WithProps<'placings'> & { onPaper?: boolean }): ReactNode {
  return (
    <DataTable
      label="Final placings"
      rows={finalPlaces(competition, competition.placings)}
      keyOf={({ id }) => id}
      pageSize={onPaper ? Infinity : undefined}
      columns={[
        { header: 'Place', numeric: true, cell: ({ place }) => place },
        { header: competition.teamSize ? 'Team' : 'Player', main: true, cell: ({ who }) => who },
      ]}
    />
  );
}
