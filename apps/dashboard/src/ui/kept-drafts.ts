// Unsent work is kept for as long as the tab is open. It holds secrets, so it does not outlast that.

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
export function keptDraft<Value>(key: string, premise: string): { value: Value } | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(slotOf(key)) ?? 'null', unpacked) as Kept<Value> | null;
    return kept?.premise === premise ? { value: kept.value } : undefined;
  } catch {
    return undefined;
  }
}

/** With no draft, forgets the last. */
export function keepDraft<Value>(key: string, draft: Kept<Value> | undefined): void {
  try {
    if (draft) sessionStorage.setItem(slotOf(key), JSON.stringify(draft, packed));
    else sessionStorage.removeItem(slotOf(key));
  } catch {
    // Where storage is refused, the work lasts only as long as it is on show.
  }
}
