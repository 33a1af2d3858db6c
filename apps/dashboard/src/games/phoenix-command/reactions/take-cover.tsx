import { membersOf, nameOf, type PromptOf } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { OnMap } from '../../../map';
import { inchMarks, Row, signed } from '../../../ui';
import { Consequences } from '../../shared';
import { OrderButton, useControls } from '../parts/controls-context';
import { Halos, Panel } from '../parts/parts';
import { useInSight } from '../parts/use-in-sight';

export function TakeCover({ prompt: { unit } }: { prompt: PromptOf<'TakeCoverPrompt'> }): ReactNode {
  const { view } = useControls();
  const { distances, numbers } = view.tables;
  useInSight(view, [unit]);
  return (
    <Panel title="Take cover?" rule="taking-cover">
      <p>
        {nameOf(view, unit)} has been stopped. Each figure may dash up to {inchMarks(distances.takeCover)} to
        cover ({signed(numbers.inCover)} to be hit), or else lie down ({signed(numbers.prone)}). It costs
        nothing.
      </p>
      <Row>
        <OrderButton order={{ type: 'TakeCover', unit }} tone="primary">
          Take cover
        </OrderButton>
        <OrderButton order={{ type: 'StandFast', unit }}>Stand fast</OrderButton>
      </Row>
      <Consequences
        of={[
          ['Take cover', 'harder to hit, but anybody who ends too far from the leader is lost.'],
          ['Stand fast', 'everybody keeps their place and their field of fire, and is no harder to hit.'],
        ]}
      />
      <OnMap under>
        <Halos view={view} figures={membersOf(view, unit)} tone="highlight" />
      </OnMap>
    </Panel>
  );
}
