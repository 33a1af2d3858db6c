import type { Game, GameSide, Result } from '../model/competition';
import { refused, type Refused } from '../model/verdict';
import { scoreIn } from '../model/games';
import { scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { measureName } from '../scoring/measuring';
import { isAgainstTheScores } from './named-scores';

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
  const named = [...(one?.scores ?? []), ...(other?.scores ?? [])];
  return (
    one?.outcome === other?.outcome &&
    one?.firstVictoryPoints === other?.firstVictoryPoints &&
    one?.secondVictoryPoints === other?.secondVictoryPoints &&
    named.every(({ score }) => one && other && String(scoreIn(one, score)) === String(scoreIn(other, score)))
  );
}

/** A win with the lower score is nearly always a slip. Repeating what the game already has is not one. */
export function ifAgainstScores(
  game: GameState,
  result: Result,
  settings: Pick<Settings, 'scoring'>,
): Refused | undefined {
  const { firstVictoryPoints: first, secondVictoryPoints: second } = result;
  const isRepeated = [game.result, game.claim].some((known) => isSameResult(known, result));
  if (isRepeated || !isAgainstTheScores(settings, result)) return undefined;
  const scoring = scoringOf(settings);
  const problem =
    scoring.margins.length > 0
      ? `no lead in ${measureName(scoring, { score: scoring.marginOf, aspect: 'for' })}`
      : `fewer victory points, ${Math.min(first, second)} to ${Math.max(first, second)}`;
  return refused(
    'againstScores',
    `The winner would have ${problem}. Change the winner or the scores, or send despiteScores if that is right.`,
  );
}
