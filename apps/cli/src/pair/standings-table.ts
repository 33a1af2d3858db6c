import { standings, TIE_BREAK_NAMES, type Competition, type TieBreak } from '@sandtable/competition';

const ALWAYS_SHOWN: TieBreak[] = ['buchholz', 'sonnebornBerger'];

export interface StandingsTable {
  rows: (string | number)[][];
  json: object[];
}

/** The standings if the event ended here. Only the competition's own tie-breaks decide the places. */
export function standingsTable(competition: Competition): StandingsTable {
  const settings = { ...competition.settings, rounds: Math.max(1, competition.rounds.length) };
  const shown = [...new Set([...settings.tieBreaks, ...ALWAYS_SHOWN])];
  const places = new Map(
    standings({ ...competition, settings }).map(({ entrant, place }) => [entrant, place]),
  );
  const lines = standings({ ...competition, settings: { ...settings, tieBreaks: shown } }).map(
    ({ entrant, points, tieBreaks, wins, draws, losses, byes }) => ({
      place: places.get(entrant) ?? 0,
      name: entrant,
      points,
      ...Object.fromEntries(tieBreaks.map(({ kind, value }) => [kind, value])),
      ...{ wins, draws, losses, byes },
    }),
  );
  const headings = [
    'Place',
    'Name',
    'Points',
    ...shown.map((kind) => TIE_BREAK_NAMES[kind]),
    'Won',
    'Drawn',
    'Lost',
    'Byes',
  ];
  return { rows: [headings, ...lines.map((line) => Object.values(line))], json: lines };
}
