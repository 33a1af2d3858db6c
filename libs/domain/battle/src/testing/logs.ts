import { hashOf } from '../log/chain';
import type { Entry } from '../log/entry';

export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** What a careful forger would do after changing a log, whatever has become of its entries. */
export function rehashed(entries: readonly unknown[]): Entry[] {
  let previous = '';
  return entries.map((entry) => {
    const { hash, ...content } = (entry ?? {}) as Entry;
    previous = hashOf(previous, content);
    return { ...content, hash: previous };
  });
}

export function withoutHashes(value: unknown): string {
  return JSON.stringify(value, (key, part: unknown) => (key === 'hash' ? undefined : part));
}
