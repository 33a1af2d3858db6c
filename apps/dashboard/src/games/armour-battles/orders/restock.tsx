import { restockWith } from '@sandtable/armour-battles';
import { counted } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Choices, Hint, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { usePayment } from './dice-tray';
import type { FormProps } from './form-props';

export function Restock({ prompt }: FormProps): ReactNode {
  const { view, seat } = useControls();
  const gainOf = (dice: number): number => restockWith(view, seat, dice).gained;
  // Once the store is full, a further die would be thrown away.
  const useful = Array.from({ length: prompt.dice - 1 }, (_, index) => index + 2).filter(
    (dice) => gainOf(dice) > gainOf(dice - 1),
  );
  const [wanted, want] = useState(Infinity);
  const dice = Math.min(wanted, useful.at(-1) ?? 2);
  const { price, tray } = usePayment(dice, 'chain');
  return (
    <>
      {tray}
      <Row>
        <OrderButton tone="primary" order={{ type: 'Restock', dice }}>
          Stock {counted(gainOf(dice), 'Staff Order')} for {price}
        </OrderButton>
      </Row>
      {useful.length > 1 && (
        <Choices
          label="Dice to spend"
          options={useful.map((value) => ({ value, label: `${value} dice` }))}
          value={dice}
          onChange={want}
        />
      )}
      <Hint>
        A Staff Order pays for an order, adds a die to a roll, or calls artillery. These can be used{' '}
        {restockWith(view, seat, dice).instant
          ? 'at once. Any that you cannot store are lost when the turn ends'
          : 'from next turn'}
        .
      </Hint>
    </>
  );
}
