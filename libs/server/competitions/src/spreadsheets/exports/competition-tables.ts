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
import type { LoadedCompetition } from '../../model/loaded-competition';
import type { CompetitionTable } from '../spreadsheets.shapes';
import { tableOf, timeInUtc, type Column } from './table';

const byId = ({ entrants }: LoadedCompetition): Map<string | null, Pick<Entrant, 'name' | 'club'>> =>
  new Map(entrants.map((entrant) => [entrant.id, entrant]));
const hasDivisions = ({ entrants }: LoadedCompetition): boolean =>
  entrants.some(({ division }) => division > 1);

function entrantsTable(competition: LoadedCompetition): Cell[][] {
  return tableOf(competition.entrants, [
    ['Name', ({ name }) => name],
    ['Club', ({ club }) => club],
    ['Side', ({ side }) => side],
    ['Rating', ({ rating }) => rating],
    hasDivisions(competition) && ['Division', ({ division }) => division],
    ['Dropped', ({ dropped }) => (dropped ? 'yes' : 'no')],
  ]);
}

/** Round by round and table by table, with the byes last. */
function gamesOf(competition: LoadedCompetition): (Game & { round: LoadedCompetition['rounds'][number] })[] {
  const games = groupBy(competition.games, ({ round }) => round);
  const order = ({ table, second }: Game): number => table ?? (second === null ? 2 : 1) * MOST_ENTRANTS;
  return competition.published.flatMap((round) =>
    (games.get(round.number) ?? [])
      .toSorted((a, b) => order(a) - order(b))
      .map((game) => ({ ...game, round })),
  );
}

function pairingsTable(competition: LoadedCompetition): Cell[][] {
  const players = byId(competition);
  return tableOf(gamesOf(competition), [
    ['Round', ({ round }) => round.name],
    ['Table', ({ table }) => table],
    ['First side', ({ first }) => players.get(first)?.name],
    ['Second side', ({ second }) => players.get(second)?.name ?? 'Bye'],
    competition.published.some(({ scenario }) => scenario) && [
      'Scenario',
      ({ round }) => round.scenario?.name,
    ],
    competition.published.some(({ deadline }) => deadline) && [
      'Deadline (UTC)',
      ({ round }) => round.deadline && timeInUtc(round.deadline.getTime()),
    ],
  ]);
}

function resultsTable(competition: LoadedCompetition): Cell[][] {
  const players = byId(competition);
  return tableOf(gamesOf(competition), [
    ['Round', ({ round }) => round.number],
    ['Table', ({ table }) => table],
    ['Player', ({ first }) => players.get(first)?.name],
    ['Opponent', ({ second }) => players.get(second)?.name],
    ['Result', ({ second, result }) => (result ? resultAsCell(result) : second === null ? 'bye' : null)],
    ['Player VP', ({ result }) => result?.firstVictoryPoints],
    ['Opponent VP', ({ result }) => result?.secondVictoryPoints],
  ]);
}

function standingsTable(competition: LoadedCompetition): Cell[][] {
  const { model } = competition;
  const players = byId(competition);
  const lines = standings(model);
  const hasCut = model.rounds.some(({ stage }) => stage === 'cut');
  const places = new Map(hasCut ? placings(model).map(({ entrant, place }) => [entrant, place]) : []);
  const tieBreaks = (lines[0]?.tieBreaks ?? []).map(({ kind }, index): Column<Standing> => [
    TIE_BREAK_NAMES[kind],
    (line) => line.tieBreaks[index]?.value,
  ]);
  return tableOf(lines, [
    hasDivisions(competition) && ['Division', ({ division }) => division],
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

export const COMPETITION_TABLES: Record<CompetitionTable, (competition: LoadedCompetition) => Cell[][]> = {
  entrants: entrantsTable,
  pairings: pairingsTable,
  results: resultsTable,
  standings: standingsTable,
};
