import type { TimeCall } from '@sandtable/battle';
import { isOpen } from '@sandtable/competition';
import { isDeepStrictEqual } from 'node:util';
import { conflict } from '../../../platform/src/common/failures';
import { ifUnpublished, onGame, onRound, type Change, type Done } from '../store/change';
import type { GameRecord, Sheet } from '../store/sheet';
import { isInBattle } from './corners';
import type { Ruling } from './results.shapes';
import { ifAgainstScores } from './scores';
import { gameInWords, resultInWords, settle } from './settling';

function obstacleTo(sheet: Sheet, game: GameRecord, { result, reason }: Ruling): Done {
  const { deadline } = sheet.roundOf(game);
  if (!result && deadline && deadline <= new Date()) {
    return conflict(
      'deadline-passed',
      'With no result this game would be overdue at once. Move the deadline first.',
    );
  }
  if (reason || (!game.result && game.disputeNote === null)) return undefined;
  return conflict(
    'reason-needed',
    `Give a reason for ${game.result ? 'changing a result' : 'settling a dispute'}.`,
  );
}

/** An organiser enters, corrects or clears a result. Nothing but another ruling changes it afterwards. */
export function rule(sheet: Sheet, game: GameRecord, ruling: Ruling): Done {
  const { result, reason } = ruling;
  if (game.second === null) return conflict('bye', 'A bye has no result.');
  const isNothingNew = isDeepStrictEqual(result, game.result) && !game.claim;
  const obstacle =
    ifUnpublished(sheet.roundOf(game)) ?? (isNothingNew ? undefined : obstacleTo(sheet, game, ruling));
  if (obstacle || isNothingNew) return obstacle;

  const was = game.result ? ` It was: ${resultInWords(sheet, game, game.result)}.` : '';
  const [action, verb] = !result
    ? ['cleared', 'Cleared']
    : game.result
      ? ['corrected', 'Corrected']
      : ['entered', 'Entered'];
  const now = result ? `: ${resultInWords(sheet, game, result)}` : '';
  sheet.note(`result-${action}`, `${verb} the result of ${gameInWords(sheet, game)}${now}.${was}`, reason);
  settle(sheet, game, result, 'organiser');
  return undefined;
}

export function ruleOn(id: string, ruling: Ruling): Change {
  const { result, despiteScores } = ruling;
  return onGame(id, (sheet, game) => {
    const slip = result && !despiteScores ? ifAgainstScores(game, result) : undefined;
    return slip ?? rule(sheet, game, ruling);
  });
}

/** A battle that has not begun has no score to end on. Its players are told, like those with no battle. */
export function callTime(sheet: Sheet, game: GameRecord, when: TimeCall): void {
  if (game.timeCalled !== 'now') game.timeCalled = when;
  if (game.battle && isInBattle(game)) sheet.timeCalls.set(game.battle.id, when);
}

const WHEN: Record<TimeCall, string> = { now: 'at once', afterTurn: 'after the current turn' };

export function callTimeOnGame(id: string, when: TimeCall): Change {
  return onGame(id, (sheet, game) => {
    if (!isOpen(game)) return conflict('settled', 'This game is over.');
    callTime(sheet, game, when);
    sheet.note('time-called', `Called time on ${gameInWords(sheet, game)}, ${WHEN[when]}.`);
    return ifUnpublished(sheet.roundOf(game));
  });
}

export function callTimeOnRound(number: number, when: TimeCall): Change {
  return onRound(number, (sheet, round) => {
    for (const game of sheet.gamesOf(round).filter(isOpen)) callTime(sheet, game, when);
    sheet.note('time-called', `Called time on ${round.name}, ${WHEN[when]}.`);
    return ifUnpublished(round);
  });
}
