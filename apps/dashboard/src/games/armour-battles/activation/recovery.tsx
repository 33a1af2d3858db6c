import type { Unit } from '@sandtable/armour-battles';
import type { ReactNode } from 'react';
import { Hint, Row, Stack } from '../../../ui';
import { OrderButton } from '../parts/controls-context';
import styles from '../parts/parts.module.css';

export function Recovery({ unit }: { unit: Unit }): ReactNode {
  return (
    <Stack gap={1} className={styles.section}>
      <Hint>
        {unit.name} has just been suppressed. Pay a 6 or a Staff Order to remove the marker, and it can still
        fire. Otherwise it cannot fire until a later order removes it.
      </Hint>
      <Row gap={1}>
        <OrderButton size="small" order={{ type: 'Recover', unit: unit.id, using: 'wildDie' }}>
          Recover with a wild die
        </OrderButton>
        <OrderButton size="small" order={{ type: 'Recover', unit: unit.id, using: 'staffOrder' }}>
          Recover with a Staff Order
        </OrderButton>
      </Row>
    </Stack>
  );
}
