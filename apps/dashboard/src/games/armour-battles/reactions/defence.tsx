import { NO_BONUS, oddsOf, unitOf, type OrderInput, type PromptOf } from '@sandtable/armour-battles';
import { counted } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Hint, OddsView, RollView, Row } from '../../../ui';
import { useDraft } from '../../drafts';
import { withDamage } from '../parts/chances';
import { OrderButton, useControls } from '../parts/controls-context';
import { ExtraDice } from '../parts/extra-dice';
import { Halo, poseOf, useInSight } from '../parts/marks';
import { Panel } from '../parts/panel';
import { RollingOrder } from '../parts/rolling-order';
import { BonusPolicy } from './standing-orders';

export function Defence({ prompt }: { prompt: PromptOf<'DefencePrompt'> }): ReactNode {
  const { view } = useControls();
  const [response, respond] = useDraft('defence', { ...NO_BONUS, breakOff: false });
  const unit = unitOf(view, prompt.unit);
  const attack = view.attacks.at(-1);
  const firer = [...view.units, ...view.batteries].find(({ id }) => id === attack?.firer);
  const order: OrderInput = { type: 'Defend', ...response };
  const odds = oddsOf(view, order);
  const left = unit.profile.cohesion - unit.disruption;
  useInSight('defence', view, [unit.id]);
  // At a real table the dice in hand depend on what is added, so that comes first.
  const roll = (
    <RollingOrder order={order}>
      <Row>
        <OrderButton tone="primary" order={order}>
          Roll the Reaction Check
        </OrderButton>
      </Row>
    </RollingOrder>
  );
  return (
    <Panel
      title={`${unit.name} takes ${counted(prompt.hits, 'hit')}${firer ? ` from ${firer.name}` : ''}`}
      rule="reaction-checks"
    >
      {attack?.roll && <RollView roll={attack.roll} />}
      {view.ground && roll}
      <Hint>
        Each success cancels a hit, and the rest do Disruption: {left} would disperse it.
        {prompt.sixes > 0 && ` Without ${counted(prompt.sixes, 'six', 'sixes')} it is suppressed.`} You can
        add dice first:
      </Hint>
      <ExtraDice
        open={prompt}
        value={response}
        onChange={respond}
        oddsWith={(chosen) => oddsOf(view, { type: 'Defend', ...chosen })}
      />
      {!view.ground && roll}
      {odds && <OddsView odds={withDamage(odds)} />}
      <BonusPolicy label="Next time" />
      <OnMap under>
        <Halo unit={unit} at={poseOf(view, unit.id)} tone="bad" />
      </OnMap>
    </Panel>
  );
}
