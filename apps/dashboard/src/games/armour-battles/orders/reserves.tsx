import { fullGroup, mappedBattlefield, unitOf } from '@sandtable/armour-battles';
import { counted, idsOf, isRefusal } from '@sandtable/battle';
import { isPointOnTable, type Point } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { OnMap } from '../../../map';
import { Hint, Row } from '../../../ui';
import { useDraft } from '../../drafts';
import { OrderButton, useControls, useOrderInput } from '../parts/controls-context';
import { Ghost } from '../parts/marks';
import { toggled, UnitChips } from '../parts/pickers';
import { usePayment } from './dice-tray';
import { WildMove } from './group-order';
import type { FormProps } from './form-props';

export function Reserves({ prompt }: FormProps): ReactNode {
  const { view, seat } = useControls();
  const reserves = prompt.reserves.map((id) => unitOf(view, id));
  const [chosen, choose] = useDraft(
    'reserves',
    reserves[0] ? idsOf(fullGroup(reserves[0], reserves.slice(1))) : [],
  );
  const [at, setAt] = useDraft<Point | undefined>('entry', undefined);
  const [wildMove, setWild] = useState(false);
  const { staffOrders, price, tray } = usePayment(1);
  const group = reserves.filter(({ id }) => chosen.includes(id));
  const [leader = '', ...units] = idsOf(group);
  const table = view.ground?.table;
  const entry = table && mappedBattlefield.entry(view, seat, group, at);
  useOrderInput({
    cursor: 'crosshair',
    onTap: ({ point }) => table && isPointOnTable(table, point) && setAt(point),
  });
  return (
    <>
      <Row>
        <OrderButton
          tone="primary"
          whyNot={group.length === 0 && 'Choose at least one unit.'}
          order={{ type: 'CommitReserves', leader, units, at, staffOrders, wildMove }}
        >
          Bring on {counted(group.length, 'unit')} for {price}
        </OrderButton>
      </Row>
      {tray}
      <UnitChips
        label="Reserves"
        units={reserves}
        chosen={chosen}
        onPick={(id) => choose(toggled(chosen, id))}
      />
      {prompt.wildDice > 0 && (
        <Row>
          <WildMove on={wildMove} onChange={setWild} />
        </Row>
      )}
      <Hint>
        They come on at your {view.armies[seat].edge} edge, with a triple move.
        {table && ' Pick the place on the map.'}
      </Hint>
      <OnMap>
        {entry &&
          !isRefusal(entry) &&
          entry.map(({ unit, pose }) => <Ghost key={unit} unit={unitOf(view, unit)} pose={pose} />)}
      </OnMap>
    </>
  );
}
