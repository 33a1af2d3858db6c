import { hashOf, type Entry } from '@sandtable/battle';
import { DamagedData } from '@sandtable/server-platform';

/** Before a battle's ruleset. No server has such a game, so the battle is unseen, and its log is not checked. */
export const DAMAGED = 'damaged:';

/** As much of an entry as the next one depends on. */
export type Link = Pick<Entry, 'seq' | 'hash'>;

export const BEFORE_FIRST: Link = { seq: 0, hash: '' };

export function missingEntry(battleId: string, seq: number): DamagedData {
  return new DamagedData(`battle ${battleId} has lost entry ${seq}`);
}

/** Fails unless the entry follows the one before it, and is as it was sealed. */
export function checkLink(battleId: string, before: Link, { hash, ...content }: Entry): void {
  if (content.seq !== before.seq + 1) throw missingEntry(battleId, before.seq + 1);
  if (hash !== hashOf(before.hash, content))
    throw new DamagedData(`entry ${content.seq} of battle ${battleId} does not match its hash`);
}
