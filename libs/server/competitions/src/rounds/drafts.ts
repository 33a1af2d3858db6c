import { obstacleToPairing, roundName, swapPlayers, turnedRound, type Round } from '@sandtable/competition';
import { randomUUID } from 'node:crypto';
import { conflict } from '../../../platform/src/common/failures';
import type { RoundRow } from '../competitions.entities';
import { scenarioFor } from '../setup/plans';
import {
  conflictOf,
  ifFinished,
  ifPublished,
  onGame,
  onRound,
  type Change,
  type Done,
} from '../store/change';
import type { Sheet } from '../store/sheet';
import { endOfLastWeek, ownDeadline } from './deadlines';
import { addGames, removeGames } from './games';
import type { Discard, TableMove } from './rounds.shapes';

export function obstacleToDrafting(sheet: Sheet): Done {
  if (sheet.draft)
    return conflict('drafted', `${sheet.draft.name} has been paired, and waits to be published.`);
  const refusal = obstacleToPairing(sheet.model);
  return ifFinished(sheet) ?? (refusal && conflictOf(refusal));
}

export function addDraft(sheet: Sheet, paired: Round, seed = sheet.head.seed): RoundRow {
  const { number, stage, seeds, games } = paired;
  const deadline = ownDeadline(sheet.head, number, endOfLastWeek(sheet));
  const round: RoundRow = {
    id: randomUUID(),
    competitionId: sheet.head.id,
    number,
    stage,
    seeds,
    seed,
    name: roundName(sheet.model, paired),
    scenario: scenarioFor(sheet, number),
    publishedAt: null,
    outdated: false,
    startsAt: null,
    deadline: deadline ? new Date(deadline) : null,
    timerEndsAt: null,
    timerLeftMs: null,
  };
  sheet.rounds.push(round);
  addGames(sheet, number, games);
  return round;
}

export function removeRound(sheet: Sheet, round: RoundRow): void {
  removeGames(sheet, sheet.gamesOf(round));
  sheet.rounds = sheet.rounds.filter((each) => each !== round);
}

export function discard({ round: number, reason }: Discard): Change {
  return onRound(number, (sheet, round) => {
    if (!round.publishedAt) {
      removeRound(sheet, round);
      return sheet.note('round-discarded', `Discarded the draft of ${round.name}.`);
    }
    if (round !== sheet.rounds.at(-1))
      return conflict('not-the-latest', 'Only the latest round can be taken back.');
    if (!reason)
      return conflict('reason-needed', `${round.name} has been published. Give a reason for taking it back.`);
    removeRound(sheet, round);
    if (sheet.rounds.length === 0 && sheet.head.status === 'running') sheet.head.status = 'open';
    sheet.note('round-taken-back', `Took back ${round.name}, with its results.`, reason);
    return ifFinished(sheet);
  });
}

export function swap(number: number, one: string, other: string): Change {
  return onRound(number, (sheet, round) => {
    const obstacle = ifPublished(round);
    if (obstacle) return obstacle;
    const draft = sheet.modelOf(round);
    const swapped = swapPlayers(sheet.model, draft, one, other);
    if (!swapped.ok) return conflictOf(swapped);
    const changed = swapped.value.games.filter((game, index) => game !== draft.games[index]);
    removeGames(
      sheet,
      sheet.gamesOf(round).filter((game) => changed.some((each) => each.number === game.number)),
    );
    addGames(sheet, number, changed);
    round.seeds = swapped.value.seeds;
    return sheet.note(
      'players-swapped',
      `Swapped ${sheet.mention(one)} and ${sheet.mention(other)} in the draft of ${round.name}.`,
    );
  });
}

export function swapSides(id: string): Change {
  return onGame(id, (sheet, game) => {
    const { first, second, result } = game;
    const round = sheet.roundOf(game);
    if (second === null) return conflict('bye', 'A bye has no sides.');
    Object.assign(game, { first: second, second: first, result: result && turnedRound(result) });
    sheet.note(
      'sides-swapped',
      `Swapped the sides of ${sheet.mention(first)} and ${sheet.mention(second)} in the draft of ${round.name}.`,
    );
    return ifPublished(round);
  });
}

export function moveGame({ game: id, table }: TableMove): Change {
  return onGame(id, (sheet, game) => {
    if (game.second === null) return conflict('bye', 'A bye needs no table.');
    const occupant = sheet.gamesOf(sheet.roundOf(game)).find((each) => each.table === table);
    if (occupant) occupant.table = game.table;
    game.table = table;
    return ifFinished(sheet);
  });
}
