import type { ReactNode } from 'react';
import { Checkbox } from '../../ui';

interface Terms {
  table: string;
  dice: string;
}

/** Away orders need the server to measure and to roll. */
export function suitsCorrespondence({ table, dice }: Terms): boolean {
  return table === 'mapped' && dice === 'server';
}

export function OverDays(props: { checked: boolean; onChange(checked: boolean): void }): ReactNode {
  return (
    <Checkbox
      label="Play over days"
      hint="By correspondence. Away orders answer the small decisions, so your turn comes about a dozen times, and the clock counts days."
      {...props}
    />
  );
}
