// An organiser enters, corrects or clears a result. Nothing but another ruling changes it afterwards.
import type { Result } from '../model/competition';
import { refused, type Refused } from '../model/verdict';
import { isSameResult, type GameState } from './game-state';

export type RulingEffect = { ok: true; type: 'entered' | 'corrected' | 'cleared' | 'nothing' };

/** `deadline` is that of the game's round. */
export function effectOfRuling(
  { result, reason }: { result: Result | null; reason: string },
  game: GameState,
  deadline: Date | null,
  now: number,
): RulingEffect | Refused {
  if (game.second === null) return refused('bye', 'A bye has no result.');
  if (isSameResult(result, game.result) && !game.claim) return { ok: true, type: 'nothing' };
  if (!result && deadline && deadline.getTime() <= now) {
    return refused(
      'deadlinePassed',
      'With no result this game would be overdue at once. Move the deadline first.',
    );
  }
  if (!reason && (game.result || game.disputeNote !== null)) {
    return refused(
      'reasonNeeded',
      `Give a reason for ${game.result ? 'changing a result' : 'settling a dispute'}.`,
    );
  }
  return { ok: true, type: !result ? 'cleared' : game.result ? 'corrected' : 'entered' };
}
