import { isSameJson, type Accepted, type Battle, type Entry, type Ruleset } from '@sandtable/battle';
import { noticesOf, type PendingBattleNotice } from './notices';
import { listingOf, type BotSeats, type Listing } from './progress';

export interface Append {
  entries: readonly Entry[];
  /** Marks the first entry, so that a retry can find it. */
  requestHash?: string;
  /** Given when the battle's row must change with these entries. */
  listing?: Listing;
  notices?: PendingBattleNotice[];
}

/** All that an accepted order writes. */
export function appendOf(
  { ruleset, bots }: { ruleset: Ruleset; bots: BotSeats },
  before: Battle,
  accepted: Accepted,
): Append {
  const { entries, battle } = accepted;
  const listing = listingOf(ruleset, battle, bots, entries);
  const hasChanged = listing.dueAt !== null || !isSameJson(listing, listingOf(ruleset, before, bots));
  return { entries, listing: hasChanged ? listing : undefined, notices: noticesOf(before, accepted, bots) };
}
