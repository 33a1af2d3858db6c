import type { Competition } from '../model/competition';
import { knockoutRounds } from '../model/games';
import type { Placing, Standing } from '../model/tables';
import { bracket } from '../rounds/bracket';
import { ladders } from '../rounds/ladder';
import { pointsTable } from './points-table';

/** How far each player of a bracket has come. Winning the final is one step further than reaching it. */
function progressOf(competition: Competition): Map<string, number> {
  const progress = new Map<string, number>();
  for (const { round, matches } of knockoutRounds(competition).length > 0 ? bracket(competition) : []) {
    for (const { upper, lower, winner } of matches) {
      for (const place of [upper, lower]) if (place) progress.set(place.entrant, round);
      if (winner !== null) progress.set(winner, round + 1);
    }
  }
  return progress;
}

/** Whoever came further is placed higher. After a cut, the Swiss standings part those who went out together. */
function knockoutFirst(competition: Competition, table: Standing[]): Standing[] {
  const progress = progressOf(competition);
  if (progress.size === 0) return table;
  const isCut = competition.settings.format === 'swiss';
  const compare = (a: Standing, b: Standing): number =>
    (progress.get(b.entrant) ?? 0) - (progress.get(a.entrant) ?? 0) || (isCut ? a.place - b.place : 0);
  const seeds = new Map(knockoutRounds(competition)[0]?.seeds.map((id, index) => [id, index]));
  const seedOf = ({ entrant }: Standing): number => seeds.get(entrant) ?? 0;
  let place = 1;
  return table
    .toSorted((a, b) => compare(a, b) || (isCut ? 0 : seedOf(a) - seedOf(b)))
    .map((line, index, lines) => {
      const above = lines[index - 1];
      if (above && compare(above, line) !== 0) place = index + 1;
      return { ...line, place };
    });
}

function inLadderOrder(competition: Competition, table: Standing[]): Standing[] {
  const lines = new Map(table.map((line) => [line.entrant, line]));
  return ladders(competition).flatMap((rungs) =>
    [...rungs.filter(({ active }) => active), ...rungs.filter(({ active }) => !active)]
      .flatMap(({ id }) => lines.get(id) ?? [])
      .map((line, index) => ({ ...line, place: index + 1 })),
  );
}

/** The table of the main stage, by division and then by place. A cut leaves it as it was. */
export function standings(competition: Competition): Standing[] {
  const table = pointsTable(competition);
  const { format } = competition.settings;
  if (format === 'ladder') return inLadderOrder(competition, table);
  return format === 'knockout' ? knockoutFirst(competition, table) : table;
}

/** Where everybody finishes as things stand, any cut included. */
export function placings(competition: Competition): Placing[] {
  const table = standings(competition);
  const lines = competition.settings.format === 'swiss' ? knockoutFirst(competition, table) : table;
  return lines.map(({ entrant, place, division }) => ({ entrant, place, division }));
}
