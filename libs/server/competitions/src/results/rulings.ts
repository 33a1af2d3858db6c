import type { TimeCall } from '@sandtable/battle';
import { checkedResult, inRound, isOpen } from '@sandtable/competition';
import { effectOfRuling, ifAgainstScores } from '@sandtable/competition/results';
import { conflict } from '@sandtable/server-platform';
import {
  conflictOf,
  ifUnpublished,
  onGame,
  onGameAlone,
  onRound,
  type Change,
  type Done,
} from '../model/change';
import { isInBattle } from '../model/game-sides';
import type { GameRecord, LoadedCompetition } from '../model/loaded-competition';
import type { Ruling } from './results.shapes';
import { gameInWords, resultInWords, settle } from './settling';

const VERBS = { entered: 'Entered', corrected: 'Corrected', cleared: 'Cleared' };

export function rule(competition: LoadedCompetition, game: GameRecord, ruling: Ruling): Done {
  const { reason } = ruling;
  const checked =
    ruling.result &&
    checkedResult(inRound(competition.record.settings, game.round), ruling.result, game.result ?? game.claim);
  if (checked && !checked.ok) return conflictOf(checked);
  const result = checked && checked.value;
  const round = competition.roundOf(game);
  if (game.second !== null && !round.publishedAt) return ifUnpublished(round);
  const effect = effectOfRuling({ result, reason }, game, round.deadline, Date.now());
  if (!effect.ok) return conflictOf(effect);
  if (effect.type === 'nothing') return undefined;
  const now = result ? `: ${resultInWords(competition, game, result)}` : '';
  const was = game.result ? ` It was: ${resultInWords(competition, game, game.result)}.` : '';
  const summary = `${VERBS[effect.type]} the result of ${gameInWords(competition, game)}${now}.${was}`;
  competition.note(`result-${effect.type}`, summary, reason);
  settle(competition, game, result, 'organiser');
  return undefined;
}

export function ruleOn(id: string, ruling: Ruling): Change {
  const { result, despiteScores } = ruling;
  return onGameAlone(id, (competition, game) => {
    const slip =
      result && !despiteScores ? ifAgainstScores(game, result, competition.record.settings) : undefined;
    return slip ? conflictOf(slip) : rule(competition, game, ruling);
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
