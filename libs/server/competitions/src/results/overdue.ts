import { isOpen, type Result } from '@sandtable/competition';
import type { EntityManager } from 'typeorm';
import type { BattleRecord, BattleStore } from '../../../battles/src/store/battle-store';
import type { GameSide } from '../model/common.shapes';
import { forfeitBy, isInBattle, readyIn, SEAT_OF } from '../model/game-sides';
import type { GameRecord, LoadedCompetition } from '../model/loaded-competition';
import { takeBattleResults } from './battle-results';
import { callTime } from './rulings';
import { gameInWords, resultInWords, settle } from './settling';

/** How long a report or a battle can be left waiting before the silence counts against a player. A house value. */
export const SILENCE_MS = 24 * 60 * 60 * 1000;

/** Past so many at once, the audit trail gets one line for them all. Each game still shows its source. */
const MOST_LINES = 50;

/** Its result and why; or nothing, for a battle that is being played in good time. */
function verdictOn(
  competition: LoadedCompetition,
  game: GameRecord,
  battle: BattleRecord | undefined,
): [Result, string] | undefined {
  if (battle) {
    const isStalled = battle.progress.phase === 'playing' && battle.updatedAt <= Date.now() - SILENCE_MS;
    const stalling = forfeitBy((side) => battle.waitingFor.includes(SEAT_OF[side]));
    return isStalled ? [stalling, 'its battle had been kept waiting for a day'] : undefined;
  }
  if (game.claim) return [game.claim, 'its report was not answered'];
  const isAbsent = (side: GameSide): boolean =>
    !readyIn(game).includes(side) || competition.entrant(game[side] as string).dropped;
  return [forfeitBy(isAbsent), 'it was not played'];
}

/** Settles the open games that `isOverdue` picks. A disputed one is left to an organiser. */
export async function settleOverdue(
  competition: LoadedCompetition,
  manager: EntityManager,
  battles: BattleStore,
  isOverdue: (game: GameRecord) => boolean,
): Promise<undefined> {
  await takeBattleResults(competition, manager, battles);
  const games = competition.games.filter(
    (game) => isOpen(game) && game.disputeNote === null && isOverdue(game),
  );
  const begun = await battles.findMany(
    games.filter(isInBattle).map(({ battleId }) => battleId as string),
    manager,
  );
  const lines = competition.notes.length;
  for (const game of games) {
    const verdict = verdictOn(
      competition,
      game,
      begun.find(({ id }) => id === game.battleId),
    );
    const overdue = `The game of ${gameInWords(competition, game)} was overdue`;
    if (verdict) {
      const [result, why] = verdict;
      competition.note(
        'game-overdue',
        `${overdue}, and ${why}: ${resultInWords(competition, game, result)}.`,
      );
      settle(competition, game, result, 'deadline');
    } else if (game.timeCalled !== 'now') {
      competition.note('time-called', `${overdue}, so time was called.`);
    }
    if (isInBattle(game)) callTime(competition, game, 'now');
  }
  if (competition.notes.length - lines > MOST_LINES) {
    competition.notes.length = lines;
    competition.note('game-overdue', `Settled ${games.length} overdue games.`);
  }
}

/** An opponent always has a day to answer a report, even one made at the last minute. */
export function isPastDeadline(competition: LoadedCompetition, game: GameRecord): boolean {
  const { publishedAt, deadline } = competition.roundOf(game);
  const due = Math.max(
    deadline?.getTime() ?? Infinity,
    game.claimedAt ? game.claimedAt.getTime() + SILENCE_MS : 0,
  );
  return publishedAt !== null && due <= Date.now();
}
