import { unitOf, type OrderInput, type Unit } from '@sandtable/armour-battles';
import type { ReactNode } from 'react';
import { Stack } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import styles from './unit-orders.module.css';

interface UnitOrdersProps {
  label: string;
  /** Goes before each unit's name for a screen reader. */
  verb: string;
  ids: readonly string[];
  orderFor(id: string): OrderInput;
  note(unit: Unit): string | false;
}

/** A button for each unit, so that choosing it and giving the order are one tap. */
export function UnitOrders({ label, verb, ids, orderFor, note }: UnitOrdersProps): ReactNode {
  const { view } = useControls();
  return (
    <Stack gap={1} role="group" aria-label={label}>
      <strong>{label}</strong>
      <div className={styles.grid}>
        {ids
          .map((id) => unitOf(view, id))
          .map((unit) => (
            <OrderButton key={unit.id} order={orderFor(unit.id)} aria-label={`${verb} ${unit.name}`}>
              {unit.name}
              {note(unit) && <small>{note(unit)}</small>}
            </OrderButton>
          ))}
      </div>
    </Stack>
  );
}
