// What standings rest on. Most changes in a hall, such as a report or a check-in, leave them as they were.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { LoadedCompetition } from '../model/loaded-competition';

/** Each stays the same for as long as those standings do. */
export interface Grounds {
  standings: string;
  /** Those before the latest published round. */
  earlierStandings: string;
}

/** A field that is not named here counts, so a new one is safe. */
function areAlike<Row extends object>(
  one: Row[],
  other: Row[],
  ignored: (keyof Row)[],
  counts: (row: Row) => boolean = () => true,
): boolean {
  if (one === other) return true;
  const blanks = Object.fromEntries(ignored.map((field) => [field, null]));
  const isAlike = (row: Row, at: number): boolean =>
    row === other[at] ||
    (!counts(row) && !counts(other[at] as Row)) ||
    isDeepStrictEqual({ ...row, ...blanks }, { ...other[at], ...blanks });
  return one.length === other.length && one.every(isAlike);
}

export function newGrounds(): Grounds {
  return { standings: randomUUID(), earlierStandings: randomUUID() };
}

export function groundsAfter(grounds: Grounds, old: LoadedCompetition, now: LoadedCompetition): Grounds {
  const isSameField =
    areAlike([old.record], [now.record], ['version', 'checkInOpen', 'claimsOpen']) &&
    areAlike(old.entrants, now.entrants, ['key', 'keyTaken', 'hallClaim', 'checkedIn', 'paidAt', 'army']) &&
    areAlike(old.rounds, now.rounds, ['timerEndsAt', 'timerLeftMs']) &&
    areAlike(old.teams, now.teams, []);
  const areSameBefore = (limit: number): boolean => {
    const counts = ({ round }: { round: number }): boolean => round < limit;
    return (
      isSameField &&
      areAlike(old.matches, now.matches, [], counts) &&
      areAlike(
        old.games,
        now.games,
        ['claim', 'claimedBy', 'claimedAt', 'disputeNote', 'ready', 'battle'],
        counts,
      )
    );
  };
  if (areSameBefore(Infinity)) return grounds;
  return {
    standings: randomUUID(),
    earlierStandings: areSameBefore(now.record.currentRound) ? grounds.earlierStandings : randomUUID(),
  };
}
