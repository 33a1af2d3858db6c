import {
  oddsOf,
  possibleFollowers,
  unitOf,
  type Bonus,
  type OrderInput,
  type Unit,
} from '@sandtable/armour-battles';
import { idsOf } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Hint, OddsView, Row, Stack } from '../../../ui';
import { OrderButton, useControls, useOrderInput } from '../parts/controls-context';
import { Halo, poseOf } from '../parts/marks';
import { BonusToggles, UnitChips } from '../parts/pickers';
import { usePayment } from './dice-tray';
import { GroupPicker } from './group-order';
import type { FormProps } from './form-props';
import { useGroup, type Suggestion } from './use-group';

/** One of `ids`, picked on the map or from a list. */
function usePicked(ids: readonly string[]): [string, (id: string) => void] {
  const [picked, pick] = useState<string>();
  useOrderInput({ onTap: ({ piece }) => piece && ids.includes(piece) && pick(piece) });
  return [ids.find((id) => id === picked) ?? ids[0] ?? '', pick];
}

export function RemoveSuppression({ prompt }: FormProps): ReactNode {
  const { view } = useControls();
  const [id, pick] = usePicked(prompt.suppressed);
  const { staffOrders, price, tray } = usePayment(1);
  const unit = unitOf(view, id);
  return (
    <>
      <Row>
        <OrderButton tone="primary" order={{ type: 'RemoveSuppression', unit: id, staffOrders }}>
          Unsuppress {unit.name} for {price}
        </OrderButton>
      </Row>
      {tray}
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

const isDisrupted = ({ disruption }: Unit): boolean => disruption > 0;

/** Only the units that need it. On a real table nobody knows who is near, so a disrupted leader starts alone. */
const NEEDIEST: Suggestion = {
  leader: (view, ready) => ready.find((id) => isDisrupted(unitOf(view, id))) ?? ready[0] ?? '',
  group: (view, leader) =>
    view.ground || !isDisrupted(leader)
      ? [leader, ...possibleFollowers(view, leader).filter(isDisrupted)]
      : [leader],
};

export function Rally({ prompt }: FormProps): ReactNode {
  const { view, seat } = useControls();
  const draft = useGroup(view, prompt.rallyLeaders, NEEDIEST);
  const { leader, group } = draft;
  // An order takes one wild die, so giving it to a unit takes it from another.
  const [wild, setWild] = useState<string>();
  const [staffed, setStaffed] = useState<Record<string, boolean>>({});
  const { staffOrders, price, tray } = usePayment(1);
  const disrupted = group.filter(isDisrupted);
  const bonusOf = (id: string): Bonus => ({ wildDie: wild === id, staffOrder: staffed[id] ?? false });
  function setBonus(id: string, { wildDie, staffOrder }: Bonus): void {
    if (wildDie || wild === id) setWild(wildDie ? id : undefined);
    setStaffed({ ...staffed, [id]: staffOrder });
  }
  const bonuses = disrupted
    .map(({ id }) => ({ unit: id, ...bonusOf(id) }))
    .filter(({ wildDie, staffOrder }) => wildDie || staffOrder);
  const units = idsOf(group.slice(1));
  const order: OrderInput = { type: 'Rally', leader: leader.id, units, staffOrders, bonuses };
  const odds = oddsOf(view, order);
  const open = { wildDie: prompt.wildDice > 0, staffOrder: view.armies[seat].staffOrders > 0 };
  return (
    <>
      <Row>
        <OrderButton tone="primary" order={order}>
          Rally for {price}
        </OrderButton>
      </Row>
      {tray}
      <GroupPicker
        draft={draft}
        leaders={prompt.rallyLeaders}
        note={(unit) => isDisrupted(unit) && 'disrupted'}
      />
      {disrupted.map((unit) => (
        <Stack key={unit.id} gap={1} role="group" aria-label={unit.name}>
          <span>
            <strong>{unit.name}</strong>, Disruption {unit.disruption}
          </span>
          <BonusToggles open={open} value={bonusOf(unit.id)} onChange={(bonus) => setBonus(unit.id, bonus)} />
        </Stack>
      ))}
      {odds && <OddsView odds={odds} />}
      {!view.ground && <Hint>No unit of the group can be activated for the rest of the turn.</Hint>}
    </>
  );
}
