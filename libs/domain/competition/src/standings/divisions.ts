import { formatOf } from '../formats/formats';
import type { Competition, Entrant } from '../model/competition';
import { activeIds } from '../model/games';
import { startingOrder } from '../model/starting-order';
import { pointsTable } from '../scoring/points-table';
import { movementsOf } from '../scoring/promotion';

function inDivisions({ entrants }: Competition, divisions: Map<string, number>): Entrant[] {
  return entrants.map((entrant) => ({ ...entrant, division: divisions.get(entrant.id) ?? entrant.division }));
}

/** Divisions as equal in size as can be, with the top seeds in the first. */
export function splitIntoDivisions(competition: Competition, count: number): Entrant[] {
  const field = startingOrder(competition).filter(({ active }) => active);
  const divisions = Math.min(count, Math.max(1, Math.floor(field.length / 2)));
  return inDivisions(
    competition,
    new Map(field.map(({ id }, index) => [id, 1 + Math.floor((index * divisions) / field.length)])),
  );
}

/** The entrants in their divisions after promotion and relegation. */
export function nextSeason(competition: Competition): Entrant[] {
  const table = pointsTable(competition, formatOf(competition.settings.format));
  const divisions = [...new Set(table.map(({ division }) => division))];
  const movements = movementsOf(table, competition.settings.promoted, activeIds(competition));
  const moved = table.map(({ entrant, division }): [string, number] => {
    const movement = movements.get(entrant);
    const step = !movement ? 0 : movement === 'promoted' ? -1 : 1;
    return [entrant, divisions[divisions.indexOf(division) + step] ?? division];
  });
  return inDivisions(competition, new Map(moved));
}
