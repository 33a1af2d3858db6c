// Unsent work is kept for as long as the tab is open. It holds secrets, so it does not outlast that.
import { readStored, writeStored } from './browser-storage';

interface Kept<Value> {
  premise: string;
  value: Value;
}

const slotOf = (key: string): string => `sandtable:unsent:${key}`;

function packed(_: string, value: unknown): unknown {
  return value instanceof Map ? { $map: [...value] } : value;
}

function unpacked(_: string, value: { $map?: [unknown, unknown][] } | null): unknown {
  return value?.$map ? new Map(value.$map) : value;
}

/** Nothing, unless it was kept under the same premise. */
export function keptDraft<Value>(key: string, premise: () => string): { value: Value } | undefined {
  const kept = readStored<Kept<Value>>('sessionStorage', slotOf(key), (text) => JSON.parse(text, unpacked));
  return kept && kept.premise === premise() ? { value: kept.value } : undefined;
}

/** With no draft, forgets the last. */
export function keepDraft<Value>(key: string, draft: Kept<Value> | undefined): void {
  writeStored('sessionStorage', slotOf(key), draft ?? null, (kept) => JSON.stringify(kept, packed));
}
