import type { ReactNode } from 'react';
import { Addressed } from '../../ui';
import { WholeCompetition, type CompetitionProps } from './competition';
import { Live } from './live';

/** One of the pages that show a whole competition. */
export function WithCompetition({ page: Content }: { page(props: CompetitionProps): ReactNode }): ReactNode {
  return (
    <Addressed what="the competition">
      {(id) => (
        <Live id={id} query={WholeCompetition}>
          {(competition) => <Content competition={competition} />}
        </Live>
      )}
    </Addressed>
  );
}
