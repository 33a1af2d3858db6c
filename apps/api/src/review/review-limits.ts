import { LRUCache } from 'lru-cache';
import type { BattleRecord } from '../battles/battle-store';
import { conflict, type Failure } from '../common/failures';

/** docs/review.md states these. */
const CACHED_LOGS = 100;
const CACHED_ENTRIES = 30_000;

/** A log too long for the cache still gets it all to itself, or each request for it would fold it again. */
export function weightOf(entries: number): number {
  return Math.min(entries, CACHED_ENTRIES);
}

export function cacheOfLogs<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache<string, Value>({ max: CACHED_LOGS, maxSize: CACHED_ENTRIES });
}

export function stillUnderWay({ seq }: BattleRecord, what: string): Failure {
  return conflict('not-closed', `The battle is not over yet. ${what} would give away what is hidden.`, seq);
}
