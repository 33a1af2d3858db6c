import type { Competition, Entrant } from '../model/competition';
import type { Settings } from '../model/settings';
import { pointsTable } from '../standings/points-table';
import { startingOrder } from './starting-order';

const DAY = 24 * 60 * 60 * 1000;

/** When a round or a challenge that opens at `start` is due, in milliseconds since 1970. */
export function deadlineOf({ daysPerRound }: Settings, start: number, rounds = 1): number {
  return start + rounds * daysPerRound * DAY;
}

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
  const table = pointsTable(competition);
  const divisions = [...new Set(table.map(({ division }) => division))];
  const moved = table.map(({ entrant, division, movement }): [string, number] => {
    const step = movement === null ? 0 : movement === 'promoted' ? -1 : 1;
    return [entrant, divisions[divisions.indexOf(division) + step] ?? division];
  });
  return inDivisions(competition, new Map(moved));
}
