import type { Result } from '@sandtable/competition';
import { isDeepStrictEqual } from 'node:util';
import { conflict, forbidden, notFound } from '../../../platform/src/common/failures';
import type { Corner } from '../reading/round.shapes';
import { onGame, type Change, type Done } from '../store/change';
import type { GameRecord, Sheet } from '../store/sheet';
import { awaitsAnswerOf, cornerOf, forfeitBy, isInBattle } from './corners';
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
  change: (sheet: Sheet, game: GameRecord, corner: Corner) => Done,
  wanted?: (corner: Corner) => Result,
): Change {
  return onGame(id, (sheet, game, { me }) => {
    if (!sheet.roundOf(game).publishedAt) return notFound('game');
    const corner = cornerOf(game, me?.id);
    if (!corner) return forbidden('not-your-game', 'Only its two players can do that for this game.');
    if (game.second === null) return conflict('bye', 'A bye needs no result.');
    if (!game.result) return change(sheet, game, corner);
    return isDeepStrictEqual(game.result, wanted?.(corner)) ? undefined : SETTLED;
  });
}

function agree(sheet: Sheet, game: GameRecord, result: Result): Done {
  sheet.note(
    'result-confirmed',
    `Confirmed the result of ${gameInWords(sheet, game)}: ${resultInWords(sheet, game, result)}.`,
  );
  settle(sheet, game, result, 'players');
  return undefined;
}

/** The opponent may confirm a new report. Until then a dispute lasts, or the report would stand at the deadline. */
export function report(id: string, { despiteScores, ...result }: Report): Change {
  const change = (sheet: Sheet, game: GameRecord, corner: Corner): Done => {
    const isSame = isDeepStrictEqual(game.claim, result);
    if (awaitsAnswerOf(game, corner)) {
      return isSame
        ? agree(sheet, game, result)
        : conflict('already-reported', 'Your opponent has reported another result. Confirm or dispute it.');
    }
    if (isInBattle(game)) return IN_BATTLE;
    const slip = despiteScores ? undefined : ifAgainstScores(game, result);
    if (isSame || slip) return slip;
    Object.assign(game, { claim: result, claimedBy: corner, claimedAt: new Date() });
    return sheet.note(
      'result-reported',
      `Reported for ${gameInWords(sheet, game)}: ${resultInWords(sheet, game, result)}.`,
    );
  };
  return byPlayer(id, change, () => result);
}

export function confirm(id: string, shown: Result): Change {
  const change = (sheet: Sheet, game: GameRecord, corner: Corner): Done => {
    if (!awaitsAnswerOf(game, corner)) return NO_REPORT;
    return isDeepStrictEqual(game.claim, shown)
      ? agree(sheet, game, shown)
      : conflict('report-changed', 'Your opponent has changed the report. Look at it again.');
  };
  return byPlayer(id, change, () => shown);
}

export function dispute(id: string, { note }: Dispute): Change {
  return byPlayer(id, (sheet, game, corner) => {
    if (!awaitsAnswerOf(game, corner)) return NO_REPORT;
    if (game.disputeNote === note && !game.claimedAt) return undefined;
    Object.assign(game, { disputeNote: note, claimedAt: null });
    return sheet.note('result-disputed', `Disputed the report for ${gameInWords(sheet, game)}.`, note);
  });
}

export function declareReady(id: string): Change {
  return byPlayer(id, (_sheet, game, corner) => {
    if (!game.ready.includes(corner)) game.ready = [...game.ready, corner];
    return undefined;
  });
}

/** It costs only the player himself, so it needs no confirming. */
export function forfeit(id: string): Change {
  const givenUpBy = (corner: Corner): Result => forfeitBy((each) => each === corner);
  const change = (sheet: Sheet, game: GameRecord, corner: Corner): Done => {
    if (isInBattle(game)) return conflict('in-battle', 'The battle has begun. Concede it there.');
    if (game.claim)
      return conflict('already-reported', 'A result has been reported, so this game cannot be forfeited.');
    return agree(sheet, game, givenUpBy(corner));
  };
  return byPlayer(id, change, givenUpBy);
}
