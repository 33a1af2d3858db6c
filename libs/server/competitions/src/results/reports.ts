import { isDeepStrictEqual } from 'node:util';
import type { Result } from '@sandtable/competition';
import { conflict, forbidden, notFound } from '../../../platform/src/common/failures';
import { onGame, type Change, type Done } from '../model/change';
import type { GameSide } from '../model/common.shapes';
import { awaitsAnswerOf, forfeitBy, isInBattle, sideOf } from '../model/game-sides';
import type { GameRecord, LoadedCompetition } from '../model/loaded-competition';
import type { Dispute, Report } from './results.shapes';
import { ifAgainstScores } from './scores';
import { gameInWords, resultInWords, settle } from './settling';

const SETTLED = conflict('settled', 'This game already has its result. Only an organiser can change it.');
const IN_BATTLE = conflict('in-battle', 'This game is being played in Sandtable, and will report itself.');
const NO_REPORT = conflict('no-report', 'Your opponent has not reported a result.');

/**
 * A change by one of a game's two players, while it has no result. `wanted` is the result that he asks
 * for: if the game has that already, he is only repeating himself over a poor connection.
 */
export function byPlayer(
  id: string,
  change: (competition: LoadedCompetition, game: GameRecord, side: GameSide) => Done,
  wanted?: (side: GameSide) => Result,
): Change {
  return onGame(id, (competition, game, { me }) => {
    if (!competition.roundOf(game).publishedAt) return notFound('game');
    const side = sideOf(game, me?.id);
    if (!side) return forbidden('not-your-game', 'Only its two players can do that for this game.');
    if (game.second === null) return conflict('bye', 'A bye needs no result.');
    if (!game.result) return change(competition, game, side);
    return isDeepStrictEqual(game.result, wanted?.(side)) ? undefined : SETTLED;
  });
}

function agree(competition: LoadedCompetition, game: GameRecord, result: Result): Done {
  competition.note(
    'result-confirmed',
    `Confirmed the result of ${gameInWords(competition, game)}: ${resultInWords(competition, game, result)}.`,
  );
  settle(competition, game, result, 'players');
  return undefined;
}

/** The opponent may confirm a new report. Until then a dispute lasts, or the report would stand at the deadline. */
export function report(id: string, { despiteScores, ...result }: Report): Change {
  const change = (competition: LoadedCompetition, game: GameRecord, side: GameSide): Done => {
    const isSame = isDeepStrictEqual(game.claim, result);
    if (awaitsAnswerOf(game, side)) {
      return isSame
        ? agree(competition, game, result)
        : conflict('already-reported', 'Your opponent has reported another result. Confirm or dispute it.');
    }
    if (isInBattle(game)) return IN_BATTLE;
    const slip = despiteScores ? undefined : ifAgainstScores(game, result);
    if (isSame || slip) return slip;
    Object.assign(game, { claim: result, claimedBy: side, claimedAt: new Date() });
    return competition.note(
      'result-reported',
      `Reported for ${gameInWords(competition, game)}: ${resultInWords(competition, game, result)}.`,
    );
  };
  return byPlayer(id, change, () => result);
}

export function confirm(id: string, shown: Result): Change {
  const change = (competition: LoadedCompetition, game: GameRecord, side: GameSide): Done => {
    if (!awaitsAnswerOf(game, side)) return NO_REPORT;
    return isDeepStrictEqual(game.claim, shown)
      ? agree(competition, game, shown)
      : conflict('report-changed', 'Your opponent has changed the report. Look at it again.');
  };
  return byPlayer(id, change, () => shown);
}

export function dispute(id: string, { note }: Dispute): Change {
  return byPlayer(id, (competition, game, side) => {
    if (!awaitsAnswerOf(game, side)) return NO_REPORT;
    if (game.disputeNote === note && !game.claimedAt) return undefined;
    Object.assign(game, { disputeNote: note, claimedAt: null });
    return competition.note(
      'result-disputed',
      `Disputed the report for ${gameInWords(competition, game)}.`,
      note,
    );
  });
}

export function declareReady(id: string): Change {
  return byPlayer(id, (_sheet, game, side) => {
    if (!game.ready.includes(side)) game.ready = [...game.ready, side];
    return undefined;
  });
}

/** It costs only the player himself, so it needs no confirming. */
export function forfeit(id: string): Change {
  const givenUpBy = (side: GameSide): Result => forfeitBy((each) => each === side);
  const change = (competition: LoadedCompetition, game: GameRecord, side: GameSide): Done => {
    if (isInBattle(game)) return conflict('in-battle', 'The battle has begun. Concede it there.');
    if (game.claim)
      return conflict('already-reported', 'A result has been reported, so this game cannot be forfeited.');
    return agree(competition, game, givenUpBy(side));
  };
  return byPlayer(id, change, givenUpBy);
}
