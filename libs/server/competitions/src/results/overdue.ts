import { GAME_SIDES } from '@sandtable/competition';
import { canBeOverdue, overdueResult, type Attendance } from '@sandtable/competition/results';
import type { BattleRecord, BattleStore } from '@sandtable/server-battles';
import type { EntityManager } from 'typeorm';
import { isInBattle, readyIn, SEAT_OF } from '../model/game-sides';
import type { GameRecord, LoadedCompetition } from '../model/loaded-competition';
import { takeBattleResults } from './battle-results';
import { callTime } from './rulings';
import { gameInWords, resultInWords, settle } from './settling';

/** Past so many at once, the audit trail gets one line for them all. Each game still shows its source. */
const MOST_LINES = 50;

function attendanceAt(competition: LoadedCompetition, game: GameRecord, battle?: BattleRecord): Attendance {
  return {
    present: readyIn(game).filter((side) => !competition.entrant(game[side] as string).dropped),
    battle: battle && {
      isPlaying: battle.progress.phase === 'playing',
      updatedAt: battle.updatedAt,
      waitingFor: GAME_SIDES.filter((side) => battle.waitingFor.includes(SEAT_OF[side])),
    },
  };
}

/** Settles the open games that `isOverdue` picks. */
export async function settleOverdue(
  competition: LoadedCompetition,
  manager: EntityManager,
  battles: BattleStore,
  isOverdue: (game: GameRecord) => boolean,
): Promise<undefined> {
  await takeBattleResults(competition, manager, battles);
  const games = competition.games.filter((game) => canBeOverdue(game) && isOverdue(game));
  const begun = await battles.findMany(
    games.filter(isInBattle).map(({ battleId }) => battleId as string),
    manager,
  );
  const lines = competition.notes.length;
  for (const game of games) {
    const battle = begun.find(({ id }) => id === game.battleId);
    const verdict = overdueResult(game, attendanceAt(competition, game, battle), Date.now());
    const overdue = `The game of ${gameInWords(competition, game)} was overdue`;
    if (verdict) {
      const { result, why } = verdict;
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
