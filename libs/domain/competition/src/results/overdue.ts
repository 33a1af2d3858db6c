// What becomes of a game that has no result by its deadline.
import { DAY_MS } from '@sandtable/battle';
import type { GameSide, Result } from '../model/competition';
import { forfeitBy, isOpen } from '../model/games';
import type { GameState } from './game-state';

/** How long a report or a battle can be left waiting before the silence counts against a player. A house value. */
export const SILENCE_MS = DAY_MS;

/** What is known of the two players, beyond what they have reported. */
export interface Attendance {
  /** Those who said that they were ready, and have not dropped since. */
  present: GameSide[];
  /** The game's battle, if it has begun. */
  battle?: { isPlaying: boolean; updatedAt: number; waitingFor: GameSide[] };
}

/** An opponent always has a day to answer a report, even one made at the last minute. */
export function isPastDeadline({ claimedAt }: GameState, deadline: Date | null, now: number): boolean {
  return Math.max(deadline?.getTime() ?? Infinity, claimedAt ? claimedAt.getTime() + SILENCE_MS : 0) <= now;
}

/** A disputed game is left to an organiser. */
export function canBeOverdue(game: GameState): boolean {
  return isOpen(game) && game.disputeNote === null;
}

/** An overdue game's result and why; or nothing, for a battle that is being played in good time. */
export function overdueResult(
  { claim }: GameState,
  { present, battle }: Attendance,
  now: number,
): { result: Result; why: string } | undefined {
  if (battle) {
    if (!battle.isPlaying || battle.updatedAt > now - SILENCE_MS) return undefined;
    const result = forfeitBy((side) => battle.waitingFor.includes(side));
    return { result, why: 'its battle had been kept waiting for a day' };
  }
  if (claim) return { result: claim, why: 'its report was not answered' };
  return { result: forfeitBy((side) => !present.includes(side)), why: 'it was not played' };
}
