import { refused, type Game, type GameSide, type Refused, type Result } from '../model/competition';
import { isAgainstScores } from '../model/games';

/** A game, with what its players have said of it. */
export interface GameState extends Game {
  /** What one player has reported, and which. */
  claim: Result | null;
  claimedBy: GameSide | null;
  /** Since when the report has waited for an answer. A dispute clears it, and a new report sets it again. */
  claimedAt: Date | null;
  /** Not null once the other player has disputed it. */
  disputeNote: string | null;
}

export function isSameResult(one: Result | null, other: Result | null): boolean {
  return (
    one?.outcome === other?.outcome &&
    one?.firstVictoryPoints === other?.firstVictoryPoints &&
    one?.secondVictoryPoints === other?.secondVictoryPoints
  );
}

/** A win with the lower score is nearly always a slip. Repeating what the game already has is not one. */
export function ifAgainstScores(game: GameState, result: Result): Refused | undefined {
  const { outcome, firstVictoryPoints: first, secondVictoryPoints: second } = result;
  const isRepeated = [game.result, game.claim].some((known) => isSameResult(known, result));
  if (isRepeated || !isAgainstScores(outcome, first, second)) return undefined;
  return refused(
    'againstScores',
    `The winner would have fewer victory points, ${Math.min(first, second)} to ${Math.max(first, second)}. ` +
      'Change the winner or the scores, or send despiteScores if that is right.',
  );
}
