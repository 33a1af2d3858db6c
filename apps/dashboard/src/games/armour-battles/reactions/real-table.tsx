import { unitOf, type PromptOf } from '@sandtable/armour-battles';
import type { ReactNode } from 'react';
import { Hint, Row, Stack } from '../../../ui';
import { OrderButton, useDesk } from '../parts/desk';
import { Panel } from '../parts/panel';

export function Confirmation({ prompt }: { prompt: PromptOf<'ConfirmPrompt'> }): ReactNode {
  const { view } = useDesk();
  return (
    <Panel title={`Does anybody fire at ${unitOf(view, prompt.unit).name}?`} rule="opportunity-fire">
      <Hint>Give your opponent a moment to call opportunity fire.</Hint>
      <Row>
        <OrderButton tone="primary" order={{ type: 'Confirm' }}>
          Nobody fires: carry on
        </OrderButton>
      </Row>
    </Panel>
  );
}

export function Spotted({ prompt }: { prompt: PromptOf<'SpottedPrompt'> }): ReactNode {
  const { view } = useDesk();
  return (
    <details>
      <summary>A hidden unit has been spotted</summary>
      <Stack gap={2}>
        <Hint>Put its model on the table, and reveal it here.</Hint>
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
