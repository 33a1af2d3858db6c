import { firstRollOf, type OrderInput } from '@sandtable/armour-battles';
import { useContext, type ReactNode } from 'react';
import { RollAheadContext } from '../../shared/roll-ahead';
import { useControls } from './controls-context';

/** At a real table, the dice with which an order begins are its button. `children` is the button otherwise. */
export function RollingOrder({ order, children }: { order: OrderInput; children: ReactNode }): ReactNode {
  const { view, seat } = useControls();
  const rollAhead = useContext(RollAheadContext);
  const roll = rollAhead && !view.ground && firstRollOf(view, seat, order);
  return roll ? rollAhead(order, roll) : children;
}
