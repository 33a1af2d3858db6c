import type { Bonus } from '@sandtable/armour-battles';
import type { Odds } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Icon, Stack } from '../../../ui';
import { WithEffect } from '../../shared';
import { changeInWords } from './chances';
import { Toggle, WildDie } from './pickers';

type Extra = keyof Bonus | 'breakOff' | 'scoot';

const EXTRAS: Record<Extra, { label: ReactNode; effect: string }> = {
  wildDie: {
    label: (
      <>
        <WildDie /> Wild die +1
      </>
    ),
    effect: 'Spends a 6, and the order that it could have given.',
  },
  staffOrder: {
    label: (
      <>
        <Icon name="flag" /> Staff Order +1
      </>
    ),
    effect: 'Spends a Staff Order.',
  },
  breakOff: {
    label: 'Break-Off +2',
    effect: 'Reverses a move, and takes no more orders this turn.',
  },
  scoot: {
    label: 'Shoot and Scoot',
    effect: 'After the shot it reverses a whole move, and is harder to hurt on the way.',
  },
};

interface ExtraDiceProps<Value> {
  /** Only these are offered. */
  open: Partial<Record<Extra, boolean>>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
  oddsWith(value: NoInfer<Value>): Odds | undefined;
}

/** What can be added to one roll, each with its price and what it does to the chances. */
export function ExtraDice<Value extends Partial<Record<Extra, boolean>>>(
  props: ExtraDiceProps<Value>,
): ReactNode {
  const { open, value, onChange, oddsWith } = props;
  const offered = (Object.keys(EXTRAS) as Extra[]).filter((extra) => open[extra] || value[extra]);
  if (offered.length === 0) return null;
  return (
    <Stack gap={1}>
      {offered.map((extra) => {
        const [without, taken] = [false, true].map((on) => oddsWith({ ...value, [extra]: on }));
        const change = extra !== 'scoot' && without && taken && (
          <b>{changeInWords(without, taken, 'breakOff' in value)}</b>
        );
        return (
          <WithEffect
            key={extra}
            effect={
              <>
                {EXTRAS[extra].effect} {change}
              </>
            }
          >
            <Toggle on={value[extra] ?? false} onChange={(on) => onChange({ ...value, [extra]: on })}>
              {EXTRAS[extra].label}
            </Toggle>
          </WithEffect>
        );
      })}
    </Stack>
  );
}
