import type { Game } from '@sandtable/competition';
import { randomUUID } from 'node:crypto';
import type { GameRecord, Sheet } from '../store/sheet';

/** A game that is paired with a result is a half-point bye, or the forfeit of a player who has dropped. */
export function addGames(sheet: Sheet, round: number, games: Game[]): void {
  for (const game of games) {
    sheet.games.push({
      ...game,
      id: randomUUID(),
      competitionId: sheet.head.id,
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
export function removeGames(sheet: Sheet, games: GameRecord[]): void {
  const gone = new Set(games);
  sheet.games = sheet.games.filter((game) => !gone.has(game));
  for (const { battle } of games)
    if (battle && battle.phase !== 'closed') sheet.timeCalls.set(battle.id, 'now');
}
