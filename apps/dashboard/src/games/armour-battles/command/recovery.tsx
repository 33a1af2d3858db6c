import {
  mappedBattlefield,
  NO_BONUS,
  oddsOf,
  rallyCandidates,
  unitOf,
  type Bonus,
  type OrderInput,
} from '@sandtable/armour-battles';
import { useState, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Hint, OddsView, Row, Stack } from '../../../ui';
import { OrderButton, useDesk, useOrderInput } from '../parts/desk';
import { Halo, poseOf } from '../parts/marks';
import { BonusToggles, UnitChips, UnitSelect } from '../parts/pickers';
import { usePayment } from './dice-tray';
import { CommandRing } from './group-order';
import type { FormProps } from './orders-panel';

/** One of `ids`, picked on the map or from a list. */
function usePicked(ids: readonly string[], usual = ids[0]): [string, (id: string) => void] {
  const [picked, pick] = useState<string>();
  useOrderInput({ onTap: ({ piece }) => piece && ids.includes(piece) && pick(piece) });
  return [ids.find((id) => id === picked) ?? usual ?? '', pick];
}

export function RemoveSuppression({ prompt }: FormProps): ReactNode {
  const { view } = useDesk();
  const [id, pick] = usePicked(prompt.suppressed);
  const { staffOrders, price, tray } = usePayment(1);
  const unit = unitOf(view, id);
  return (
    <>
      {tray}
      <Row>
        <OrderButton tone="primary" order={{ type: 'RemoveSuppression', unit: id, staffOrders }}>
          Unsuppress {unit.name} for {price}
        </OrderButton>
      </Row>
      <UnitChips
        label="Suppressed units"
        units={prompt.suppressed.map((each) => unitOf(view, each))}
        chosen={[id]}
        onPick={pick}
      />
      <Hint>Until its marker is removed, a suppressed unit cannot fire, rally or join a group.</Hint>
      <OnMap under>
        <Halo unit={unit} at={poseOf(view, id)} />
      </OnMap>
    </>
  );
}

export function Rally({ prompt }: FormProps): ReactNode {
  const { view, seat } = useDesk();
  const leaders = prompt.rallyLeaders.map((each) => unitOf(view, each));
  const [id, pick] = usePicked(
    prompt.rallyLeaders,
    (leaders.find(({ disruption }) => disruption > 0) ?? leaders[0])?.id,
  );
  const [extras, setExtras] = useState<Record<string, Bonus>>({});
  const { staffOrders, price, tray } = usePayment(1);
  const leader = unitOf(view, id);
  const group = view.ground ? rallyCandidates(view, mappedBattlefield, leader) : leaders;
  const disrupted = group.filter(({ disruption }) => disruption > 0);
  const bonuses = disrupted
    .map((unit) => ({ unit: unit.id, ...NO_BONUS, ...extras[unit.id] }))
    .filter(({ wildDie, staffOrder }) => wildDie || staffOrder);
  const order: OrderInput = { type: 'Rally', leader: id, staffOrders, bonuses };
  const odds = oddsOf(view, order);
  const open = { wildDie: prompt.wildDice > 0, staffOrder: view.armies[seat].staffOrders > 0 };
  return (
    <>
      {tray}
      <Row>
        <OrderButton tone="primary" order={order}>
          Rally for {price}
        </OrderButton>
      </Row>
      <UnitSelect label="Command unit" units={leaders} value={id} onChange={pick} />
      {disrupted.map((unit) => (
        <Stack key={unit.id} gap={1} role="group" aria-label={unit.name}>
          <span>
            <strong>{unit.name}</strong>, Disruption {unit.disruption}
          </span>
          <BonusToggles
            open={open}
            value={extras[unit.id] ?? NO_BONUS}
            onChange={(bonus) => setExtras({ ...extras, [unit.id]: bonus })}
          />
        </Stack>
      ))}
      {odds && <OddsView odds={odds} />}
      <CommandRing leader={leader} group={group} />
    </>
  );
}
