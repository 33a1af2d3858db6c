import { isDeepStrictEqual } from 'node:util';
import type { TimeCall } from '@sandtable/battle';
import { isOpen } from '@sandtable/competition';
import { conflict } from '../../../platform/src/common/failures';
import { ifUnpublished, onGame, onRound, type Change, type Done } from '../model/change';
import { isInBattle } from '../model/game-sides';
import type { GameRecord, LoadedCompetition } from '../model/loaded-competition';
import type { Ruling } from './results.shapes';
import { ifAgainstScores } from './scores';
import { gameInWords, resultInWords, settle } from './settling';

function obstacleTo(competition: LoadedCompetition, game: GameRecord, { result, reason }: Ruling): Done {
  const { deadline } = competition.roundOf(game);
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
export function rule(competition: LoadedCompetition, game: GameRecord, ruling: Ruling): Done {
  const { result, reason } = ruling;
  if (game.second === null) return conflict('bye', 'A bye has no result.');
  const isNothingNew = isDeepStrictEqual(result, game.result) && !game.claim;
  const obstacle =
    ifUnpublished(competition.roundOf(game)) ??
    (isNothingNew ? undefined : obstacleTo(competition, game, ruling));
  if (obstacle || isNothingNew) return obstacle;

  const was = game.result ? ` It was: ${resultInWords(competition, game, game.result)}.` : '';
  const [action, verb] = !result
    ? ['cleared', 'Cleared']
    : game.result
      ? ['corrected', 'Corrected']
      : ['entered', 'Entered'];
  const now = result ? `: ${resultInWords(competition, game, result)}` : '';
  competition.note(
    `result-${action}`,
    `${verb} the result of ${gameInWords(competition, game)}${now}.${was}`,
    reason,
  );
  settle(competition, game, result, 'organiser');
  return undefined;
}

export function ruleOn(id: string, ruling: Ruling): Change {
  const { result, despiteScores } = ruling;
  return onGame(id, (competition, game) => {
    const slip = result && !despiteScores ? ifAgainstScores(game, result) : undefined;
    return slip ?? rule(competition, game, ruling);
  });
}

/** A battle that has not begun has no score to end on. Its players are told, like those with no battle. */
export function callTime(competition: LoadedCompetition, game: GameRecord, when: TimeCall): void {
  if (game.timeCalled !== 'now') game.timeCalled = when;
  if (game.battle && isInBattle(game)) competition.timeCalls.set(game.battle.id, when);
}

const WHEN: Record<TimeCall, string> = { now: 'at once', afterTurn: 'after the current turn' };

export function callTimeOnGame(id: string, when: TimeCall): Change {
  return onGame(id, (competition, game) => {
    if (!isOpen(game)) return conflict('settled', 'This game is over.');
    callTime(competition, game, when);
    competition.note('time-called', `Called time on ${gameInWords(competition, game)}, ${WHEN[when]}.`);
    return ifUnpublished(competition.roundOf(game));
  });
}

export function callTimeOnRound(number: number, when: TimeCall): Change {
  return onRound(number, (competition, round) => {
    for (const game of competition.gamesOf(round).filter(isOpen)) callTime(competition, game, when);
    competition.note('time-called', `Called time on ${round.name}, ${WHEN[when]}.`);
    return ifUnpublished(round);
  });
}
