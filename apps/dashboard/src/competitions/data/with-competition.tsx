import type { ReactNode } from 'react';
import { WithIdFromAddress } from '../../ui';
import { WholeCompetition, type CompetitionProps } from './competition';
import { LiveCompetition } from './live';

/** One of the pages that show a whole competition. */
export function WithCompetition({ page: Content }: { page(props: CompetitionProps): ReactNode }): ReactNode {
  return (
    <WithIdFromAddress what="the competition">
      {(id) => (
        <LiveCompetition id={id} query={WholeCompetition}>
          {(competition) => <Content competition={competition} />}
        </LiveCompetition>
      )}
    </WithIdFromAddress>
  );
}
