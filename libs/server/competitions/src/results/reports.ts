import { checkedResult, inRound, type GameSide, type Result } from '@sandtable/competition';
import { effectOf, ifOver, type Statement } from '@sandtable/competition/results';
import { forbidden, notFound } from '@sandtable/server-platform';
import { conflictOf, onGameAlone, type Change, type Done } from '../model/change';
import { isInBattle, sideOf } from '../model/game-sides';
import type { GameRecord, LoadedCompetition } from '../model/loaded-competition';
import type { Dispute, Report } from './results.shapes';
import { gameInWords, resultInWords, settle } from './settling';

type PlayersChange = (competition: LoadedCompetition, game: GameRecord, side: GameSide) => Done;

function byPlayer(id: string, change: PlayersChange): Change {
  return onGameAlone(id, (competition, game, { me }) => {
    if (!competition.roundOf(game).publishedAt) return notFound('game');
    const side = sideOf(game, me?.id);
    return side
      ? change(competition, game, side)
      : forbidden('not-your-game', 'Only its two players can do that for this game.');
  });
}

/** A change by one of a game's two players, while it has no result. */
export function beforeResult(id: string, change: PlayersChange): Change {
  return byPlayer(id, (competition, game, side) => {
    const over = ifOver(game);
    return over ? conflictOf(over) : change(competition, game, side);
  });
}

export function declareReady(id: string): Change {
  return beforeResult(id, (_competition, game, side) => {
    if (!game.ready.includes(side)) game.ready = [...game.ready, side];
    return undefined;
  });
}

function recordStatement(id: string, sent: Statement): Change {
  return byPlayer(id, (competition, game, side) => {
    const settings = inRound(competition.record.settings, game.round);
    const checked =
      'result' in sent ? checkedResult(settings, sent.result, game.result ?? game.claim) : undefined;
    if (checked && !checked.ok) return conflictOf(checked);
    const statement = { ...sent, ...(checked && { result: checked.value }) };
    const effect = effectOf(statement, game, side, isInBattle(game), settings);
    if (!effect.ok) return conflictOf(effect);
    if (effect.type === 'nothing') return undefined;
    const which = gameInWords(competition, game);
    if (effect.type === 'disputed') {
      Object.assign(game, { disputeNote: effect.note, claimedAt: null });
      return competition.note('result-disputed', `Disputed the report for ${which}.`, effect.note);
    }
    const result = resultInWords(competition, game, effect.result);
    if (effect.type === 'reported') {
      Object.assign(game, { claim: effect.result, claimedBy: side, claimedAt: new Date() });
      competition.notices.push({ event: 'resultReported', game });
      return competition.note('result-reported', `Reported for ${which}: ${result}.`);
    }
    competition.note('result-confirmed', `Confirmed the result of ${which}: ${result}.`);
    settle(competition, game, effect.result, 'players');
    return undefined;
  });
}

export function report(id: string, { despiteScores, ...result }: Report): Change {
  return recordStatement(id, { type: 'report', result, despiteScores });
}

export function confirm(id: string, result: Result): Change {
  return recordStatement(id, { type: 'confirm', result });
}

export function dispute(id: string, { note }: Dispute): Change {
  return recordStatement(id, { type: 'dispute', note });
}

export function forfeit(id: string): Change {
  return recordStatement(id, { type: 'forfeit' });
}
