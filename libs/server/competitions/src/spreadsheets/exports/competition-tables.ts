import { groupBy } from '@sandtable/battle';
import {
  MOST_ENTRANTS,
  placings,
  standings,
  TIE_BREAK_NAMES,
  type Entrant,
  type Game,
  type Standing,
} from '@sandtable/competition';
import { resultAsCell, type Cell } from '@sandtable/competition/sheets';
import type { Sheet } from '../../store/sheet';
import type { CompetitionTable } from '../spreadsheets.shapes';
import { tableOf, timeInUtc, type Column } from './table';

const byId = ({ entrants }: Sheet): Map<string | null, Pick<Entrant, 'name' | 'club'>> =>
  new Map(entrants.map((entrant) => [entrant.id, entrant]));
const hasDivisions = ({ entrants }: Sheet): boolean => entrants.some(({ division }) => division > 1);

function entrantsTable(sheet: Sheet): Cell[][] {
  return tableOf(sheet.entrants, [
    ['Name', ({ name }) => name],
    ['Club', ({ club }) => club],
    ['Side', ({ side }) => side],
    ['Rating', ({ rating }) => rating],
    hasDivisions(sheet) && ['Division', ({ division }) => division],
    ['Dropped', ({ dropped }) => (dropped ? 'yes' : 'no')],
  ]);
}

/** Round by round and table by table, with the byes last. */
function gamesOf(sheet: Sheet): (Game & { round: Sheet['rounds'][number] })[] {
  const games = groupBy(sheet.games, ({ round }) => round);
  const order = ({ table, second }: Game): number => table ?? (second === null ? 2 : 1) * MOST_ENTRANTS;
  return sheet.published.flatMap((round) =>
    (games.get(round.number) ?? [])
      .toSorted((a, b) => order(a) - order(b))
      .map((game) => ({ ...game, round })),
  );
}

function pairingsTable(sheet: Sheet): Cell[][] {
  const players = byId(sheet);
  return tableOf(gamesOf(sheet), [
    ['Round', ({ round }) => round.name],
    ['Table', ({ table }) => table],
    ['First side', ({ first }) => players.get(first)?.name],
    ['Second side', ({ second }) => players.get(second)?.name ?? 'Bye'],
    sheet.published.some(({ scenario }) => scenario) && ['Scenario', ({ round }) => round.scenario?.name],
    sheet.published.some(({ deadline }) => deadline) && [
      'Deadline (UTC)',
      ({ round }) => round.deadline && timeInUtc(round.deadline.getTime()),
    ],
  ]);
}

function resultsTable(sheet: Sheet): Cell[][] {
  const players = byId(sheet);
  return tableOf(gamesOf(sheet), [
    ['Round', ({ round }) => round.number],
    ['Table', ({ table }) => table],
    ['Player', ({ first }) => players.get(first)?.name],
    ['Opponent', ({ second }) => players.get(second)?.name],
    ['Result', ({ second, result }) => (result ? resultAsCell(result) : second === null ? 'bye' : null)],
    ['Player VP', ({ result }) => result?.firstVictoryPoints],
    ['Opponent VP', ({ result }) => result?.secondVictoryPoints],
  ]);
}

function standingsTable(sheet: Sheet): Cell[][] {
  const { model } = sheet;
  const players = byId(sheet);
  const lines = standings(model);
  const hasCut = model.rounds.some(({ stage }) => stage === 'cut');
  const places = new Map(hasCut ? placings(model).map(({ entrant, place }) => [entrant, place]) : []);
  const tieBreaks = (lines[0]?.tieBreaks ?? []).map(({ kind }, index): Column<Standing> => [
    TIE_BREAK_NAMES[kind],
    (line) => line.tieBreaks[index]?.value,
  ]);
  return tableOf(lines, [
    hasDivisions(sheet) && ['Division', ({ division }) => division],
    ['Place', ({ place }) => place],
    hasCut && ['Place after the cut', ({ entrant }) => places.get(entrant)],
    ['Name', ({ entrant }) => players.get(entrant)?.name],
    ['Club', ({ entrant }) => players.get(entrant)?.club],
    ['Points', ({ points }) => points],
    ...tieBreaks,
    ['Played', ({ played }) => played],
    ['Won', ({ wins }) => wins],
    ['Drawn', ({ draws }) => draws],
    ['Lost', ({ losses }) => losses],
    ['Byes', ({ byes }) => byes],
    ['Won by forfeit', ({ forfeitWins }) => forfeitWins],
    ['Forfeited', ({ forfeits }) => forfeits],
    ['Missed', ({ missed }) => missed],
    lines.some(({ movement }) => movement) && ['Next season', ({ movement }) => movement],
  ]);
}

export const COMPETITION_TABLES: Record<CompetitionTable, (sheet: Sheet) => Cell[][]> = {
  entrants: entrantsTable,
  pairings: pairingsTable,
  results: resultsTable,
  standings: standingsTable,
};
