type Some<Item> = [Item, ...Item[]];

/** Like `Map.groupBy`, which Node 20 lacks. The groups come in the order of their first members. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Some<Item>> {
  const groups = new Map<Key, Some<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

/** Never below 0. */
export function mostOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((most, item) => Math.max(most, valueOf(item)), 0);
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** Below this length a list is searched faster than it is indexed. */
const LONG_LIST = 100;
const indexes = new WeakMap<readonly unknown[], Map<string, unknown>>();

/**
 * The first item with this id. A long list is indexed once, so it must never be changed in place. A caller that is
 * busy gives its own `hasId`, which runs faster for meeting only one type of item.
 */
export function findById<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  hasId = (item: Item): boolean => item.id === id,
): Item | undefined {
  if (items.length < LONG_LIST) return items.find(hasId);
  let index = indexes.get(items);
  if (!index) indexes.set(items, (index = new Map(items.toReversed().map((item) => [item.id, item]))));
  return index.get(id) as Item | undefined;
}
