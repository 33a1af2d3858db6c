import type { Setup } from '@sandtable/battle';

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** House values. docs/host/limits.md states the first three. */
export const CHALLENGE_LIMITS = {
  open: 20,
  /** To one person, or to one club's board, in a day. Those that were accepted do not count. */
  unaccepted: 5,
  messageCharacters: 500,
  daysAhead: 366,
  keptDays: 30,
} as const;

/** Accepting starts the clocks, so a challenge with a short one lasts only as long as its sender can be expected to wait. */
export function lifetimeOf(clock: Setup['clock']): number {
  return clock && clock.seconds * 1000 < DAY_MS ? 15 * MINUTE_MS : 7 * DAY_MS;
}
