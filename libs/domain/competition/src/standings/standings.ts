import { formatOf } from '../formats/formats';
import type { Competition } from '../model/competition';
import type { BracketRound, Placing, Standing } from '../model/tables';
import { currentBracket } from '../pairing/bracket';
import { pointsTable } from '../scoring/points-table';

/** The table of the main stage, by division and then by place. A cut leaves it as it was. */
export function standings(competition: Competition): Standing[] {
  const format = formatOf(competition.settings.format);
  const table = pointsTable(competition, format);
  return format.rank?.(competition, table) ?? table;
}

/** Where everybody finishes as things stand, any cut included. */
export function placings(competition: Competition): Placing[] {
  const table = standings(competition);
  const lines = formatOf(competition.settings.format).place?.(competition, table) ?? table;
  return lines.map(({ entrant, place, division }) => ({ entrant, place, division }));
}

/** The whole bracket of a knockout, or of a cut that has begun, with the rounds to come. */
export function bracket(competition: Competition): BracketRound[] {
  return currentBracket(competition, formatOf(competition.settings.format));
}
