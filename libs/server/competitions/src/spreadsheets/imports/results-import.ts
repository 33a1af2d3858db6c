import { planResults, type ResultLine, type ResultsPlan } from '@sandtable/competition/sheets';
import { runInSlices, notFound } from '@sandtable/server-platform';
import type { Done } from '../../model/change';
import type { GameRecord, LoadedCompetition } from '../../model/loaded-competition';
import { rule } from '../../results/rulings';
import { addPublishedRound } from '../../rounds/publishing';
import { isWorthSaving, type Attempt } from './sheet-report';

function* enterAll(
  competition: LoadedCompetition,
  { results, newRounds }: ResultsPlan,
  reason: string,
): Generator<void, Done> {
  const index = (): Map<string, GameRecord> =>
    new Map(competition.games.map((game) => [`${game.round} ${game.number}`, game]));
  let [indexed, games] = [competition.games, index()];
  for (const { round, game: number, result } of results) {
    // An earlier result may have replaced knockout games, and with them the list.
    if (indexed !== competition.games) [indexed, games] = [competition.games, index()];
    const game = games.get(`${round} ${number}`);
    const refusal = game ? rule(competition, game, { result, reason }) : notFound('game');
    if (refusal) return refusal;
    yield;
  }
  for (const round of newRounds) {
    const refusal = addPublishedRound(competition, round);
    if (refusal) return refusal;
    yield;
  }
  return undefined;
}

export async function importResults(
  competition: LoadedCompetition,
  lines: ResultLine[],
  reason = 'Imported from a spreadsheet.',
): Promise<Attempt> {
  const plan = planResults(competition.model, lines);
  const refusal = isWorthSaving(plan) ? await runInSlices(enterAll(competition, plan, reason)) : undefined;
  const added = plan.newRounds.map(
    ({ number }) => `Round ${number} is new, and is published as the sheet has it.`,
  );
  return { rows: plan.rows, notes: [...added, ...plan.notes], problem: refusal?.message };
}
