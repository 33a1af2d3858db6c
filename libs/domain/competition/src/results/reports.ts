// How a game's two players come to a result: one reports, and the other confirms or disputes.
import type { GameSide, Result } from '../model/competition';
import { refused, type Refused } from '../model/verdict';
import { forfeitBy, isOpen } from '../model/games';
import type { Settings } from '../model/settings';
import { ifAgainstScores, isSameResult, type GameState } from './game-state';

/** What one of the two says. A confirmation names the report that they were shown. */
export type Statement =
  | { type: 'report'; result: Result; despiteScores?: boolean }
  | { type: 'confirm'; result: Result }
  | { type: 'dispute'; note: string }
  | { type: 'forfeit' };

/** What that does to the game. Saying a thing again, as over a poor connection, does nothing. */
export type Effect =
  | { ok: true; type: 'reported' | 'settled'; result: Result }
  | { ok: true; type: 'disputed'; note: string }
  | { ok: true; type: 'nothing' };

const NOTHING: Effect = { ok: true, type: 'nothing' };
const NO_REPORT = refused('noReport', 'Your opponent has not reported a result.');

const settled = (result: Result): Effect => ({ ok: true, type: 'settled', result });
const givenUpBy = (side: GameSide): Result => forfeitBy((each) => each === side);

export function awaitsAnswerOf(game: GameState, side: GameSide): boolean {
  return isOpen(game) && game.claim !== null && game.claimedBy !== side;
}

/** Why there is nothing left for its players to do. */
export function ifOver({ second, result }: GameState): Refused | undefined {
  if (second === null) return refused('bye', 'A bye needs no result.');
  return result
    ? refused('settled', 'This game already has its result. Only an organiser can change it.')
    : undefined;
}

/** `isInBattle`: the game's battle has begun, and will give the result. */
export function effectOf(
  statement: Statement,
  game: GameState,
  side: GameSide,
  isInBattle: boolean,
  settings: Pick<Settings, 'scoring'> = { scoring: null },
): Effect | Refused {
  const over = ifOver(game);
  if (over) {
    if (over.code === 'bye' || statement.type === 'dispute') return over;
    const wanted = statement.type === 'forfeit' ? givenUpBy(side) : statement.result;
    return isSameResult(game.result, wanted) ? NOTHING : over;
  }
  const isToAnswer = awaitsAnswerOf(game, side);

  switch (statement.type) {
    // A new report leaves a dispute in place, or the report would stand at the deadline.
    case 'report': {
      const { result, despiteScores } = statement;
      const isSame = isSameResult(game.claim, result);
      if (isToAnswer) {
        return isSame
          ? settled(result)
          : refused('alreadyReported', 'Your opponent has reported another result. Confirm or dispute it.');
      }
      if (isInBattle)
        return refused('inBattle', 'This game is being played in Sandtable, and will report itself.');
      if (isSame) return NOTHING;
      return (
        (despiteScores ? undefined : ifAgainstScores(game, result, settings)) ?? {
          ok: true,
          type: 'reported',
          result,
        }
      );
    }
    case 'confirm':
      if (!isToAnswer) return NO_REPORT;
      return isSameResult(game.claim, statement.result)
        ? settled(statement.result)
        : refused('reportChanged', 'Your opponent has changed the report. Look at it again.');
    case 'dispute': {
      const { note } = statement;
      if (!isToAnswer) return NO_REPORT;
      return game.disputeNote === note && !game.claimedAt ? NOTHING : { ok: true, type: 'disputed', note };
    }
    // It costs only the player who asks, so it needs no confirming.
    case 'forfeit':
      if (isInBattle) return refused('inBattle', 'The battle has begun. Concede it there.');
      return game.claim
        ? refused('alreadyReported', 'A result has been reported, so this game cannot be forfeited.')
        : settled(givenUpBy(side));
  }
}
