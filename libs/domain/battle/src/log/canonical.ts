import { configure } from 'safe-stable-stringify';

// Strict, so that NaN and the like throw instead of becoming null.
const sortedJson = configure({ strict: true });

/** RFC 8785 JSON: the same text whatever the order of the keys. */
export function canonical(value: unknown): string {
  return sortedJson(value) ?? 'null';
}
