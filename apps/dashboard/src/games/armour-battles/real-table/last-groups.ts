import type { View } from '@sandtable/armour-battles';
import { useEffect } from 'react';
import { keepDraft, keptDraft } from '../../../ui/kept-drafts';

const keyOf = (unit: string): string => `last-group ${location.pathname} ${unit}`;

/** The units that this one was last activated with, as far as this tab has seen. */
export function lastGroupOf(unit: string): string[] {
  return keptDraft<string[]>(keyOf(unit), () => '')?.value ?? [];
}

export function useRememberedGroups({ activation }: View): void {
  useEffect(() => {
    const group = activation?.members.map(({ unit }) => unit) ?? [];
    for (const unit of group) keepDraft(keyOf(unit), { premise: '', value: group });
  }, [activation]);
}
