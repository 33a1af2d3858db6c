import { correctResult, isOpen, type Correction, type Result } from '@sandtable/competition';
import { isDeepStrictEqual } from 'node:util';
import type { ResultSource } from '../reading/round.shapes';
import { addGames, removeGames } from '../rounds/games';
import { isKnockout, type GameRecord, type Sheet } from '../store/sheet';

/** For the audit trail: "A against B in Round 2". */
export function gameInWords(sheet: Sheet, game: GameRecord): string {
  const opponent = game.second ? `against ${sheet.mention(game.second)}` : 'with a bye';
  return `${sheet.mention(game.first)} ${opponent} in ${sheet.roundOf(game).name}`;
}

export function resultInWords(sheet: Sheet, { first, second }: GameRecord, result: Result): string {
  const { outcome, firstVictoryPoints: ours, secondVictoryPoints: theirs } = result;
  const [one, other] = [sheet.mention(first), sheet.mention(second ?? first)];
  return {
    firstWon: `${one} won ${ours}–${theirs}`,
    secondWon: `${other} won ${theirs}–${ours}`,
    draw: `a draw, ${ours}–${theirs}`,
    firstForfeited: `${one} forfeited`,
    secondForfeited: `${other} forfeited`,
    bothForfeited: 'both forfeited',
  }[outcome];
}

/** Carries a result into the knockout rounds that were published after it. */
function reseat(sheet: Sheet, { rounds, reseated, warnings }: Correction): void {
  for (const round of sheet.published) {
    const { seeds, games } = rounds[round.number - 1] ?? sheet.modelOf(round);
    const numbers = reseated.filter((each) => each.round === round.number).map(({ game }) => game);
    const voided = sheet.gamesOf(round).filter(({ number }) => numbers.includes(number));
    const fresh = games.filter(({ number }) => numbers.includes(number));
    for (const game of voided)
      sheet.note('game-voided', `So the game of ${gameInWords(sheet, game)} no longer counts.`);
    removeGames(sheet, voided);
    addGames(sheet, round.number, fresh);
    round.seeds = seeds;
    // A new game must not be overdue from the start.
    if (fresh.some(isOpen) && round.deadline && round.deadline <= new Date()) round.deadline = null;
  }
  // The others name players in a way that could not be erased, and are told above.
  for (const { message, entrants } of warnings)
    if (entrants.length === 0) sheet.note('cut-affected', message);
}

/** The only way in which a published game gets, changes or loses its result. */
export function settle(sheet: Sheet, game: GameRecord, result: Result | null, source: ResultSource): void {
  const isNew = !isDeepStrictEqual(result, game.result);
  const { draft, head } = sheet;
  if (isNew && sheet.published.some((round) => round.number > game.round && isKnockout(sheet, round))) {
    const correction = correctResult(sheet.model, game.round, game.number, result);
    if (correction.ok) reseat(sheet, correction.value);
  }
  if (isNew && draft && ['swiss', 'knockout'].includes(head.settings.format)) draft.outdated = true;
  if (isNew && result) {
    sheet.notices.push({
      event: 'resultConfirmed',
      game,
      settled: { result, source, corrected: !!game.result },
    });
  }

  Object.assign(game, { claim: null, claimedBy: null, claimedAt: null, disputeNote: null });
  Object.assign(game, {
    result,
    source: result && source,
    decidedAt: result && (game.decidedAt ?? new Date()),
  });
  if (!result) game.timeCalled = null;
  // A battle that never began would wait for ever, and is no replay of this game.
  if (result && game.battle?.phase === 'seating') {
    sheet.timeCalls.set(game.battle.id, 'now');
    Object.assign(game, { battleId: null, battle: null, awaitsBattle: false });
  }
}
