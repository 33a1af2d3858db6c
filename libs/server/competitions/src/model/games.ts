import { randomUUID } from 'node:crypto';
import type { Game } from '@sandtable/competition';
import type { GameRecord, LoadedCompetition } from './loaded-competition';

/** A game that is paired with a result is a half-point bye, or the forfeit of a player who has dropped. */
export function addGames(competition: LoadedCompetition, round: number, games: Game[]): void {
  for (const game of games) {
    competition.games.push({
      ...game,
      id: randomUUID(),
      competitionId: competition.record.id,
      round,
      source: game.result && (game.second === null ? 'organiser' : 'drop'),
      decidedAt: game.result && new Date(),
      claim: null,
      claimedBy: null,
      claimedAt: null,
      disputeNote: null,
      ready: [],
      timeCalled: null,
      battleId: null,
      battle: null,
      awaitsBattle: false,
    });
  }
}

/** Their battles are ended, and count for nothing. */
export function removeGames(competition: LoadedCompetition, games: GameRecord[]): void {
  const gone = new Set(games);
  competition.games = competition.games.filter((game) => !gone.has(game));
  for (const { battle } of games)
    if (battle && battle.phase !== 'closed') competition.timeCalls.set(battle.id, 'now');
}
