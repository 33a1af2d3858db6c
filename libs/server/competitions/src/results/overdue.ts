import { isOpen, type Result } from '@sandtable/competition';
import type { EntityManager } from 'typeorm';
import type { BattleRecord, BattleStore } from '../../../battles/src/battles/battle-store';
import type { Corner } from '../reading/round.shapes';
import type { GameRecord, Sheet } from '../store/sheet';
import { hearBattles } from './battle-results';
import { forfeitBy, isInBattle, readyIn, SEAT_OF } from './corners';
import { callTime } from './rulings';
import { gameInWords, resultInWords, settle } from './settling';

/** How long a report or a battle can be left waiting before the silence counts against a player. A house value. */
export const SILENCE_MS = 24 * 60 * 60 * 1000;

/** Past so many at once, the audit trail gets one line for them all. Each game still shows its source. */
const MOST_LINES = 50;

/** Its result and why; or nothing, for a battle that is being played in good time. */
function verdictOn(
  sheet: Sheet,
  game: GameRecord,
  battle: BattleRecord | undefined,
): [Result, string] | undefined {
  if (battle) {
    const isStalled = battle.progress.phase === 'playing' && battle.updatedAt <= Date.now() - SILENCE_MS;
    const stalling = forfeitBy((corner) => battle.waitingFor.includes(SEAT_OF[corner]));
    return isStalled ? [stalling, 'its battle had been kept waiting for a day'] : undefined;
  }
  if (game.claim) return [game.claim, 'its report was not answered'];
  const isAbsent = (corner: Corner): boolean =>
    !readyIn(game).includes(corner) || sheet.entrant(game[corner] as string).dropped;
  return [forfeitBy(isAbsent), 'it was not played'];
}

/** Settles the open games that `isOverdue` picks. A disputed one is left to an organiser. */
export async function settleOverdue(
  sheet: Sheet,
  manager: EntityManager,
  battles: BattleStore,
  isOverdue: (game: GameRecord) => boolean,
): Promise<undefined> {
  await hearBattles(sheet, manager, battles);
  const games = sheet.games.filter((game) => isOpen(game) && game.disputeNote === null && isOverdue(game));
  const begun = await battles.findMany(
    games.filter(isInBattle).map(({ battleId }) => battleId as string),
    manager,
  );
  const lines = sheet.notes.length;
  for (const game of games) {
    const verdict = verdictOn(
      sheet,
      game,
      begun.find(({ id }) => id === game.battleId),
    );
    const overdue = `The game of ${gameInWords(sheet, game)} was overdue`;
    if (verdict) {
      const [result, why] = verdict;
      sheet.note('game-overdue', `${overdue}, and ${why}: ${resultInWords(sheet, game, result)}.`);
      settle(sheet, game, result, 'deadline');
    } else if (game.timeCalled !== 'now') {
      sheet.note('time-called', `${overdue}, so time was called.`);
    }
    if (isInBattle(game)) callTime(sheet, game, 'now');
  }
  if (sheet.notes.length - lines > MOST_LINES) {
    sheet.notes.length = lines;
    sheet.note('game-overdue', `Settled ${games.length} overdue games.`);
  }
}

/** An opponent always has a day to answer a report, even one made at the last minute. */
export function isPastDeadline(sheet: Sheet, game: GameRecord): boolean {
  const { publishedAt, deadline } = sheet.roundOf(game);
  const due = Math.max(
    deadline?.getTime() ?? Infinity,
    game.claimedAt ? game.claimedAt.getTime() + SILENCE_MS : 0,
  );
  return publishedAt !== null && due <= Date.now();
}
