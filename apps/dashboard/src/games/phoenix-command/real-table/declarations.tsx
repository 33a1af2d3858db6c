import { listed, opponentOf } from '@sandtable/battle';
import { nameOf, unitOf, unitsOf, type PromptOf } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Hint, inchMarks, Notice, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { Collapsible, Panel } from '../parts/parts';

export function ConfirmAction({
  prompt: { unit, text },
}: {
  prompt: PromptOf<'ConfirmActionPrompt'>;
}): ReactNode {
  const { view, seat } = useControls();
  const { name, hidden } = unitOf(view, unit);
  const watching = unitsOf(view, opponentOf(seat)).filter(({ prepared }) => prepared);
  return (
    <Panel title={hidden ? `${name} moves in hiding` : `Is ${name} interrupted?`} rule="real-tables">
      <p>
        {hidden
          ? 'Note where it goes. If it is spotted on the way, reveal it before you confirm.'
          : text.startsWith('move')
            ? 'Move slowly, so that your opponent can call an interrupt. Then confirm.'
            : 'Give your opponent a moment to call an interrupt. Then confirm.'}
      </p>
      {!hidden && watching.length > 0 && (
        <Hint>Prepared to interrupt: {listed(watching.map((each) => each.name))}.</Hint>
      )}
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
  const { view } = useControls();
  const enemy = nameOf(view, against);
  const waiting = units
    .map((id) => unitOf(view, id))
    .filter(({ prepared, holdingFireOn }) => prepared || holdingFireOn.includes(against));
  return (
    <Panel title={`Can anybody see ${enemy}?`} rule="real-tables">
      <Hint>
        Call before your opponent confirms the action. A prepared unit needs only to see them; any other must
        also be in range.
      </Hint>
      <Row>
        {units.map((unit) => (
          <OrderButton key={unit} order={{ type: 'CallInterrupt', unit }} tone="primary">
            {nameOf(view, unit)} sees them
          </OrderButton>
        ))}
      </Row>
      {waiting.length > 0 && (
        <Notice tone="warning">
          Lying in wait: {listed(waiting.map(({ name }) => name))}. Call once in each action that they can
          see, even if you do not mean to fire: their nerve must be checked.
        </Notice>
      )}
    </Panel>
  );
}

export function Reveal({ prompt: { units } }: { prompt: PromptOf<'RevealPrompt'> }): ReactNode {
  const { view } = useControls();
  return (
    <Collapsible title="Hidden units">
      <Hint>
        Reveal a unit as soon as an enemy sees one of its figures without cover, or within{' '}
        {inchMarks(view.tables.distances.spotting)}.
      </Hint>
      <Row>
        {units.map((unit) => (
          <OrderButton key={unit} order={{ type: 'RevealUnit', unit }}>
            Reveal {nameOf(view, unit)}
          </OrderButton>
        ))}
      </Row>
    </Collapsible>
  );
}
