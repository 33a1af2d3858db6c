import { LRUCache } from 'lru-cache';

/** What each kind of cache may hold. With the rules' own memos, the main thread's come to two fifths of a 1 GB heap. */
const MEGABYTES = {
  states: 160,
  competitions: 48,
  updates: 32,
  documents: 24,
  renderings: 32,
  stories: 24,
  reviews: 16,
  figures: 16,
  standings: 16,
  ratings: 16,
  rankings: 8,
  ruleCosts: 2,
  players: 1,
  /** In each queue of jobs. */
  turns: 0.5,
  /** In each worker thread. */
  lastInputs: 96,
  analyses: 192,
};

const OVERHEAD = { object: 24, slot: 8, text: 16, cached: 120 };

/** About how much of the heap some plain data takes. A part that it holds twice is counted twice. */
export function bytesOf(value: unknown): number {
  if (typeof value === 'string') return OVERHEAD.text + 2 * value.length;
  if (typeof value !== 'object' || value === null) return 0;
  const parts: unknown[] = Array.isArray(value)
    ? value
    : value instanceof Map || value instanceof Set
      ? [...value]
      : Object.values(value);
  let bytes = OVERHEAD.object;
  for (const part of parts) bytes += OVERHEAD.slot + bytesOf(part);
  return bytes;
}

/** Forgets what was used longest ago, to stay within its bytes. */
export class Cache<Value extends NonNullable<unknown>> {
  private readonly values: LRUCache<string, Value>;
  private readonly loading = new Map<string, Promise<Value>>();

  constructor(kind: keyof typeof MEGABYTES, lifetimeMs = 0) {
    const maxSize = MEGABYTES[kind] * 2 ** 20;
    this.values = new LRUCache({ maxSize, ttl: lifetimeMs, ttlAutopurge: lifetimeMs > 0 });
  }

  get size(): number {
    return this.values.size;
  }

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /** A value larger than the cache gets it all to itself, or each request would work it out again. */
  set(key: string, value: Value, bytes = bytesOf(value)): void {
    // lru-cache keeps the old size of a value that is set again.
    if (this.values.peek(key) === value) this.values.delete(key);
    const size = Math.min(Math.ceil(OVERHEAD.cached + bytesOf(key) + bytes), this.values.maxSize);
    this.values.set(key, value, { size });
  }

  delete(key: string): void {
    this.values.delete(key);
  }

  /** Those who ask for a missing value together wait for one `load`. */
  async fetch(
    key: string,
    load: () => Promise<Value>,
    weigh: (value: Value) => number = bytesOf,
  ): Promise<Value> {
    const known = this.get(key) ?? this.loading.get(key);
    if (known !== undefined) return known;
    const loading = load();
    this.loading.set(key, loading);
    try {
      const value = await loading;
      this.set(key, value, weigh(value));
      return value;
    } finally {
      this.loading.delete(key);
    }
  }
}
