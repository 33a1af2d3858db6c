import type { View } from '@sandtable/armour-battles';
import { useEffect } from 'react';

// Outside React, because a shared phone mounts its controls afresh for each player.
const lastGroups = new Map<string, string[]>();

const keyOf = (unit: string): string => `${location.pathname} ${unit}`;

/** The units that this one was last activated with, as far as this page has seen. */
export function lastGroupOf(unit: string): string[] {
  return lastGroups.get(keyOf(unit)) ?? [];
}

export function useRememberedGroups({ activation }: View): void {
  useEffect(() => {
    const group = activation?.members.map(({ unit }) => unit) ?? [];
    for (const unit of group) lastGroups.set(keyOf(unit), group);
  }, [activation]);
}
