import { DAY_MS, MINUTE_MS, type Setup } from '@sandtable/battle';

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
