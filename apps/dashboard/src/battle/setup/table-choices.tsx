import type { ReactNode } from 'react';
import { Choices } from '../../ui';
import type { Plan } from './plan';

const TABLES = [
  { value: 'mapped', label: 'On screen', hint: 'Sandtable measures on its map.' },
  { value: 'real', label: 'A real table', hint: 'You move and measure your models.' },
] as const;

const DICE = [
  { value: 'server', label: 'Sandtable rolls', hint: 'Every roll can be checked.' },
  { value: 'typed', label: 'Our own dice', hint: 'You type in what you roll.' },
] as const;

export function TableChoices({
  plan,
  onPlan,
}: {
  plan: Plan;
  onPlan(changes: Partial<Plan>): void;
}): ReactNode {
  return (
    <>
      <Choices label="Table" options={TABLES} value={plan.table} onChange={(table) => onPlan({ table })} />
      <Choices label="Dice" options={DICE} value={plan.dice} onChange={(dice) => onPlan({ dice })} />
    </>
  );
}
