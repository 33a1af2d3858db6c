import {
  batteryOf,
  LONGEST_ADJUSTMENT,
  oddsOf,
  refusalOf,
  type OrderInput,
  type OrderOf,
  type PromptOf,
} from '@sandtable/armour-battles';
import { counted } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { OnMap, Ring } from '../../../map';
import { Checkbox, Choices, Hint, inchMarks, OddsView, Row } from '../../../ui';
import { useDraft } from '../../drafts';
import { OrderButton, useControls } from '../parts/controls-context';
import { Panel } from '../parts/panel';
import { toggled } from '../parts/pickers';
import { Aiming } from './aiming';
import { usePayment } from './dice-tray';
import type { FormProps } from './form-props';

const NO_AIM = 'Pick a spot on the map first.';

function useBattery(ids: readonly string[]): [id: string | undefined, chooser: ReactNode] {
  const { view } = useControls();
  const [wanted, want] = useState<string>();
  const id = ids.find((each) => each === wanted) ?? ids[0];
  const options = ids.map((value) => ({ value, label: batteryOf(view, value).name }));
  return [id, id && <Choices label="Battery" hideLabel options={options} value={id} onChange={want} />];
}

function Cancellations({ missions }: { missions: readonly string[] }): ReactNode {
  const { view } = useControls();
  return missions.map((battery) => (
    <Row key={battery}>
      <OrderButton size="small" order={{ type: 'CancelMission', battery }}>
        Cease fire: {batteryOf(view, battery).name}
      </OrderButton>
    </Row>
  ));
}

export function CallMission({ prompt }: FormProps): ReactNode {
  const { view, seat } = useControls();
  const [battery, chooser] = useBattery(prompt.batteries);
  const [kind, setKind] = useDraft<OrderOf<'CallMission'>['kind']>('ammunition', 'artillery');
  const [at, setAt] = useDraft<Point | undefined>('aiming point', undefined);
  const { price, tray } = usePayment(battery ? 1 : 0, 'staff');
  const callOn = (point?: Point): OrderInput => ({
    type: 'CallMission',
    battery: battery ?? '',
    kind,
    at: point,
  });
  const odds = oddsOf(view, callOn(at));
  return (
    <>
      {tray}
      <Row>
        {battery && (
          <OrderButton tone="primary" whyNot={view.ground && !at && NO_AIM} order={callOn(at)}>
            Call {kind === 'smoke' ? 'smoke' : 'fire'} for {price}
          </OrderButton>
        )}
      </Row>
      {battery && (
        <>
          {chooser}
          <Choices
            label="Ammunition"
            hideLabel
            options={[
              { value: 'artillery', label: `Shells: ${batteryOf(view, battery).dice} dice at each unit` },
              { value: 'smoke', label: 'Smoke' },
            ]}
            value={kind}
            onChange={setKind}
          />
          <Aiming
            battery={batteryOf(view, battery)}
            isSmoke={kind === 'smoke'}
            at={at}
            onAim={setAt}
            whyNot={(point) => refusalOf(view, seat, callOn(point))?.message}
          />
          {odds && <OddsView odds={odds} />}
          <Hint>
            The battery may answer late, and its fire may stray. It then fires each turn until you stop it.
          </Hint>
        </>
      )}
      <Cancellations missions={prompt.missions} />
    </>
  );
}

export function Logistics({ prompt }: { prompt: PromptOf<'LogisticsPrompt'> }): ReactNode {
  const { view, seat } = useControls();
  const [battery, chooser] = useBattery(prompt.canAdjust ? prompt.missions : []);
  const [aim, setAim] = useDraft<{ from: string; to?: Point } | null>('shift', null);
  const marker = view.ground?.impactMarkers.find(({ id }) => id === battery)?.point;
  // An aim lapses once its marker has moved, or another battery is chosen.
  const from = JSON.stringify([battery, marker]);
  const to = aim?.from === from ? aim.to : undefined;
  const shiftTo = (point?: Point): OrderInput => ({
    type: 'AdjustMission',
    battery: battery ?? '',
    to: point,
  });
  return (
    <Panel title="Your fire missions" rule="artillery-and-smoke">
      <Hint>
        Your batteries are about to fire, at friend or foe under their markers. Ceasing fire is free. First, a
        Staff Order can shift an Impact Marker by up to {inchMarks(LONGEST_ADJUSTMENT)}.
      </Hint>
      <Row>
        <OrderButton tone={to ? 'plain' : 'primary'} order={{ type: 'EndLogistics' }}>
          Let them fire
        </OrderButton>
        <OrderButton
          tone={to ? 'primary' : 'plain'}
          whyNot={battery ? marker && !to && NO_AIM : 'You have no Staff Order to spend.'}
          order={shiftTo(to)}
        >
          Shift the marker
        </OrderButton>
      </Row>
      {chooser}
      {battery && (
        <Aiming
          battery={batteryOf(view, battery)}
          isSmoke={batteryOf(view, battery).mission?.kind === 'smoke'}
          at={to}
          onAim={(point) => setAim({ from, to: point })}
          whyNot={(point) => refusalOf(view, seat, shiftTo(point))?.message}
        />
      )}
      <Cancellations missions={prompt.missions} />
      <OnMap under>
        {marker && <Ring at={marker} radius={LONGEST_ADJUSTMENT} tone="highlight" dashed />}
      </OnMap>
    </Panel>
  );
}

export function Maintenance({ prompt }: { prompt: PromptOf<'MaintainPrompt'> }): ReactNode {
  const { view } = useControls();
  const [batteries, keep] = useState<string[]>([]);
  return (
    <Panel title="Keep your batteries firing?" rule="artillery-and-smoke">
      <Hint>
        Your Command Failure ends every fire mission that you do not keep up with a Staff Order. One that
        stops can be called again next turn, but may then answer late.
      </Hint>
      {prompt.batteries.map((id) => (
        <Checkbox
          key={id}
          label={batteryOf(view, id).name}
          checked={batteries.includes(id)}
          onChange={() => keep(toggled(batteries, id))}
        />
      ))}
      <Row>
        <OrderButton tone="primary" order={{ type: 'MaintainMissions', batteries }}>
          {batteries.length === 0
            ? 'Let them stop'
            : `Keep firing for ${counted(batteries.length, 'Staff Order')}`}
        </OrderButton>
      </Row>
    </Panel>
  );
}
