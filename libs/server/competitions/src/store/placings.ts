import { isOpen, placings } from '@sandtable/competition';
import type { Sheet } from './sheet';

/** Final places follow the results. A correction that leaves a game to play opens the competition again. */
export function keepPlacings(sheet: Sheet): void {
  const { head } = sheet;
  if (head.status === 'finished' && sheet.games.some(isOpen)) {
    head.status = 'running';
    sheet.note('competition-reopened', 'Reopened the competition, since a game has no result.');
  }
  const placed = head.status === 'finished' ? placings(sheet.model) : [];
  const places = new Map(placed.map(({ entrant, place }) => [entrant, place]));
  for (const entrant of sheet.entrants) entrant.place = places.get(entrant.id) ?? null;
}
