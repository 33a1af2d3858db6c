export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** Sums of thirds and sixths gather noise in their last digits, which nobody should be shown. */
export function rounded(value: number, places = 3): number {
  return Number(value.toFixed(places)) + 0;
}

/** Like `Map.groupBy`, which Node 20 lacks. */
export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}
