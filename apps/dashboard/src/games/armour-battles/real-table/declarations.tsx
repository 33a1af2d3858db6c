import { unitOf, type PromptOf } from '@sandtable/armour-battles';
import { opponentOf } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Hint, Row, Stack } from '../../../ui';
import { useDraft } from '../../drafts';
import { OrderButton, useControls } from '../parts/controls-context';
import { Panel } from '../parts/panel';
import { NO_EXTRAS, ShotToggles } from '../parts/pickers';
import { exposureInWords } from '../reactions/opportunity';
import { RollingOrder } from '../parts/rolling-order';
import { UnitOrders } from './unit-orders';

export function Confirmation({ prompt }: { prompt: PromptOf<'ConfirmPrompt'> }): ReactNode {
  const { view, seat } = useControls();
  const { mayHide } = view.armies[opponentOf(seat)];
  return (
    <Panel title={`Does anybody fire at ${unitOf(view, prompt.unit).name}?`} rule="opportunity-fire">
      <Hint>
        Give your opponent a moment to call opportunity fire
        {mayHide && ', or to reveal a unit that you have spotted'}.
        {view.exposure?.cause === 'fire' &&
          view.attacks.length > 0 &&
          ' If nobody does, go on with your shot.'}
      </Hint>
      <RollingOrder order={{ type: 'Confirm' }}>
        <OrderButton tone="primary" order={{ type: 'Confirm' }}>
          Nobody fires: carry on
        </OrderButton>
      </RollingOrder>
    </Panel>
  );
}

export function CallingFire({ prompt }: { prompt: PromptOf<'OpportunityPrompt'> }): ReactNode {
  const { view } = useControls();
  const [extras, setExtras] = useDraft('opportunity-extras', NO_EXTRAS);
  const firers = prompt.chances.map(({ unit }) => unit);
  const canScoot = (id: string): boolean => unitOf(view, id).profile.special.includes('shootAndScoot');
  return (
    <Panel title={exposureInWords(view)} rule="opportunity-fire">
      {firers.length > 0 && (
        <>
          <UnitOrders
            label="Take opportunity fire with"
            verb="Fire with"
            ids={firers}
            orderFor={(unit) => ({
              type: 'OpportunityFire',
              unit,
              ...extras,
              scoot: extras.scoot && canScoot(unit),
            })}
            note={({ hidden }) => hidden && 'hidden'}
          />
          <ShotToggles open={prompt} canScoot={firers.some(canScoot)} value={extras} onChange={setExtras} />
        </>
      )}
      <Hint>
        {firers.length === 0 && 'None of your units can fire at it.'}
        {firers.length > 0 &&
          view.exposure?.cause !== 'fire' &&
          'Halt the model anywhere on its path, and measure to it there. '}
        {firers.length > 0 && 'A unit fires once a turn.'}
      </Hint>
      <Row end>
        <OrderButton order={{ type: 'HoldFire' }}>Hold fire</OrderButton>
      </Row>
    </Panel>
  );
}

export function Spotted({ prompt }: { prompt: PromptOf<'SpottedPrompt'> }): ReactNode {
  const { view } = useControls();
  return (
    <details>
      <summary>A hidden unit has been spotted</summary>
      <Stack gap={2}>
        <Hint>It is spotted when an enemy sees it from 6 inches or less.</Hint>
        <Row gap={1}>
          {prompt.units.map((unit) => (
            <OrderButton key={unit} size="small" order={{ type: 'DeclareSpotted', unit }}>
              Reveal {unitOf(view, unit).name}
            </OrderButton>
          ))}
        </Row>
      </Stack>
    </details>
  );
}
