import { NO_BONUS, oddsOf, unitOf, type OrderInput, type PromptOf } from '@sandtable/armour-battles';
import { counted } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Hint, OddsView, RollView, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { Halo, poseOf, useInSight } from '../parts/marks';
import { Panel } from '../parts/panel';
import { BonusToggles, Toggle } from '../parts/pickers';
import { BonusPolicy } from './standing-orders';

export function Defence({ prompt }: { prompt: PromptOf<'DefencePrompt'> }): ReactNode {
  const { view } = useControls();
  const [response, respond] = useState({ ...NO_BONUS, breakOff: false });
  const unit = unitOf(view, prompt.unit);
  const attack = view.attacks.at(-1);
  const firer = [...view.units, ...view.batteries].find(({ id }) => id === attack?.firer);
  const order: OrderInput = { type: 'Defend', ...response };
  const odds = oddsOf(view, order);
  useInSight('defence', view, [unit.id]);
  return (
    <Panel
      title={`${unit.name} takes ${counted(prompt.hits, 'hit')}${firer ? ` from ${firer.name}` : ''}`}
      rule="reaction-checks"
    >
      {attack?.roll && <RollView roll={attack.roll} />}
      <Hint>
        Each success cancels a hit.
        {prompt.sixes > 0 &&
          ` It is suppressed unless it rolls ${counted(prompt.sixes, 'six', 'sixes')}.`}{' '}
        Add any dice before you roll.
      </Hint>
      <BonusToggles open={prompt} value={response} onChange={respond}>
        {prompt.breakOff && (
          <Toggle on={response.breakOff} onChange={(breakOff) => respond({ ...response, breakOff })}>
            Break-Off +2
          </Toggle>
        )}
      </BonusToggles>
      <Row>
        <OrderButton tone="primary" order={order}>
          Roll the Reaction Check
        </OrderButton>
      </Row>
      {odds && <OddsView odds={odds} />}
      <BonusPolicy label="Next time" />
      <OnMap under>
        <Halo unit={unit} at={poseOf(view, unit.id)} tone="bad" />
      </OnMap>
    </Panel>
  );
}
