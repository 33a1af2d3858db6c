import { isUnplayed, type Result as BattleResult } from '@sandtable/battle';
import type { Result } from '@sandtable/competition';
import type { BattleStore } from '@sandtable/server-battles';
import type { EntityManager } from 'typeorm';
import type { LoadedCompetition } from '../model/loaded-competition';
import { gameInWords, resultInWords, settle } from './settling';

function resultOf({ winner, scores }: BattleResult): Result {
  const outcome = winner === null ? 'draw' : winner === 'blue' ? 'firstWon' : 'secondWon';
  return { outcome, firstVictoryPoints: scores.blue, secondVictoryPoints: scores.red };
}

/**
 * Takes the results of the battles that have closed. Each is taken once, since the game stops waiting in
 * the same transaction, and counts only if the game has no result by then.
 */
export async function takeBattleResults(
  competition: LoadedCompetition,
  manager: EntityManager,
  battles: BattleStore,
): Promise<undefined> {
  const closed = competition.games.filter(
    ({ awaitsBattle, battle }) => awaitsBattle && battle?.phase === 'closed',
  );
  const waiting = new Map(closed.map((game) => [game.battleId as string, game]));
  for (const ending of await battles.endingsOf([...waiting.keys()], manager)) {
    const game = waiting.get(ending.battleId);
    // An earlier one of these results may have taken a later game out of the bracket.
    if (!game || !competition.games.includes(game)) continue;
    game.awaitsBattle = false;
    if (isUnplayed(ending.result)) {
      competition.note(
        'battle-not-counted',
        `The battle of ${gameInWords(competition, game)} ended before its first turn.`,
      );
      continue;
    }
    const result = resultOf(ending.result);
    const ended = `The battle of ${gameInWords(competition, game)} ended: ${resultInWords(competition, game, result)}.`;
    if (game.result) {
      competition.note('battle-not-counted', `${ended} The result that the game already had stands.`);
    } else {
      competition.note('battle-reported', ended);
      settle(competition, game, result, 'battle');
    }
  }
}
