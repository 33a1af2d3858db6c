import { failed, type Failure } from '../errors/failures';

export const AS_IT_COMES = { resolve: (item: unknown): unknown => item };

async function* only<Item>(items: Item[]): AsyncGenerator<Item> {
  yield* items;
}

/** A subscription that cannot start sends why, and ends. */
export function streamOf<Item>(
  feed: AsyncIterable<Item> | Failure | undefined,
): AsyncIterable<Item | Failure> {
  return failed(feed) ? only([feed]) : (feed ?? only([]));
}
