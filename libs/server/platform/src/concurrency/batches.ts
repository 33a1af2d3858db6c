const BATCH_SIZE = 500;

/** A long list, in pieces that are small enough for one statement or one turn of the event loop. */
export function* batchesOf<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
