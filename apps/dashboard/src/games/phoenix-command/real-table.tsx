import { nameOf, type PromptOf } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { capitalised, Hint, Row } from '../../ui';
import { OrderButton, useCommand } from './command';
import { Fold, Panel } from './parts';

export function ConfirmAction({ prompt: { text } }: { prompt: PromptOf<'ConfirmActionPrompt'> }): ReactNode {
  return (
    <Panel title="At the table" rule="real-tables">
      <p>{capitalised(text)}. Until you do, your opponent may interrupt.</p>
      <Row>
        <OrderButton order={{ type: 'ConfirmAction' }} tone="primary">
          Confirm the action
        </OrderButton>
      </Row>
    </Panel>
  );
}

export function CallInterrupt({
  prompt: { units, against },
}: {
  prompt: PromptOf<'CallInterruptPrompt'>;
}): ReactNode {
  const { view } = useCommand();
  return (
    <Panel title={`Can anybody see ${nameOf(view, against)}?`} rule="real-tables">
      <Hint>A unit that has them in sight and range may interrupt, until the action is confirmed.</Hint>
      <Row>
        {units.map((unit) => (
          <OrderButton key={unit} order={{ type: 'CallInterrupt', unit }}>
            {nameOf(view, unit)} sees them
          </OrderButton>
        ))}
      </Row>
    </Panel>
  );
}

export function Reveal({ prompt: { units } }: { prompt: PromptOf<'RevealPrompt'> }): ReactNode {
  const { view } = useCommand();
  return (
    <Fold title="Hidden units">
      <Hint>Put a unit on the table as soon as the enemy would spot it.</Hint>
      <Row>
        {units.map((unit) => (
          <OrderButton key={unit} order={{ type: 'RevealUnit', unit }}>
            Reveal {nameOf(view, unit)}
          </OrderButton>
        ))}
      </Row>
    </Fold>
  );
}
