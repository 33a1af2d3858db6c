import type { ReactNode } from 'react';
import { WithIdFromAddress } from '../../ui';
import { CompetitionOutline, type CompetitionProps } from './competition';
import { LiveCompetition } from './live';

/** One of the pages that show a competition to its organisers and the public. */
export function WithCompetition({ page: Content }: { page(props: CompetitionProps): ReactNode }): ReactNode {
  return (
    <WithIdFromAddress what="the competition">
      {(id) => (
        <LiveCompetition id={id} query={CompetitionOutline}>
          {(competition) => <Content competition={competition} />}
        </LiveCompetition>
      )}
    </WithIdFromAddress>
  );
}
