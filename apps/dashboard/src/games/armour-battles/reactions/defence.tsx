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
  // Under a map there is little room, so there the buttons come first.
  const stakes = (
    <>
      {attack?.roll && <RollView roll={attack.roll} />}
      <Hint>
        Each success cancels a hit, and the rest do Disruption: {left} would disperse it.
        {prompt.sixes > 0 && ` It is suppressed unless you roll ${counted(prompt.sixes, 'six', 'sixes')}.`}
      </Hint>
    </>
  );
  return (
    <Panel
      title={`${unit.name} takes ${counted(prompt.hits, 'hit')}${firer ? ` from ${firer.name}` : ''}`}
      rule="reaction-checks"
    >
      {!view.ground && stakes}
      <ExtraDice
        open={prompt}
        value={response}
        onChange={respond}
        oddsWith={(chosen) => oddsOf(view, { type: 'Defend', ...chosen })}
      />
      <RollingOrder order={order}>
        <Row>
          <OrderButton tone="primary" order={order}>
            Roll the Reaction Check
          </OrderButton>
        </Row>
      </RollingOrder>
      {view.ground && stakes}
      {odds && <OddsView odds={withDamage(odds)} />}
      <BonusPolicy label="Next time" />
      <OnMap under>
        <Halo unit={unit} at={poseOf(view, unit.id)} tone="bad" />
      </OnMap>
    </Panel>
  );
}
