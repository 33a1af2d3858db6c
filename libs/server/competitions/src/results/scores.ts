import { isDeepStrictEqual } from 'node:util';
import { isAgainstScores, type Result } from '@sandtable/competition';
import { conflict } from '../../../platform/src/common/failures';
import type { Done } from '../model/change';
import type { GameRecord } from '../model/loaded-competition';

/** A win with the lower score is nearly always a slip. Repeating what the game already has is not one. */
export function ifAgainstScores(game: GameRecord, result: Result): Done {
  const { outcome, firstVictoryPoints: first, secondVictoryPoints: second } = result;
  const isRepeated = [game.result, game.claim].some((known) => isDeepStrictEqual(known, result));
  if (isRepeated || !isAgainstScores(outcome, first, second)) return undefined;
  return conflict(
    'against-scores',
    `The winner would have fewer victory points, ${Math.min(first, second)} to ${Math.max(first, second)}. ` +
      'Change the winner or the scores, or send despiteScores if that is right.',
  );
}
