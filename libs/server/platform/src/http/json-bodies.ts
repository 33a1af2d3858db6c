import { skeletonOf } from '@sandtable/battle';
import { LIMITS } from '../settings/limits';
import { defineJob } from '../workers/jobs';

/** `{},` becomes an object and a place in a list. */
const BYTES_OF_PUNCTUATION = 24;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** At most how much of the heap some JSON takes once it is parsed. */
export function bytesOfJson(text: string): number {
  return 2 * text.length + BYTES_OF_PUNCTUATION * skeletonOf(text).characters;
}

export type ReadJson = { body: unknown; heapBytes: number } | { isTooLarge: true } | { mistake: string };

/** Only a file, which is a string among the variables, may make a request large. */
function isLargeWithoutFiles(body: unknown): boolean {
  const { variables, ...rest } = (body ?? {}) as { variables?: object | null };
  const others = Object.entries(variables ?? {}).map(([name, value]) =>
    typeof value === 'string' ? name : [name, value],
  );
  return JSON.stringify([rest, others]).length > LIMITS.requestBytes;
}

/** A worker thread runs this for a body that holds a file. */
export function readJson(bytes: Uint8Array): ReadJson {
  try {
    const text = UTF8.decode(bytes);
    const isLarge = bytes.length > LIMITS.requestBytes;
    // Millions of objects would not fit in memory.
    if (isLarge && skeletonOf(text).characters > LIMITS.requestBytes) return { isTooLarge: true };
    const body: unknown = JSON.parse(text);
    return isLarge && isLargeWithoutFiles(body)
      ? { isTooLarge: true }
      : { body, heapBytes: bytesOfJson(text) };
  } catch (error) {
    return { mistake: (error as Error).message };
  }
}

export const readJsonJob = defineJob('readJson', 'readers', 'Reading the request', readJson);
