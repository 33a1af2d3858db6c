import { isOpen, placings } from '@sandtable/competition';
import type { LoadedCompetition } from '../model/loaded-competition';

/** Final places follow the results. A correction that leaves a game to play opens the competition again. */
export function keepPlacings(competition: LoadedCompetition): void {
  const { record } = competition;
  if (record.status === 'finished' && competition.games.some(isOpen)) {
    record.status = 'running';
    competition.note('competition-reopened', 'Reopened the competition, since a game has no result.');
  }
  const placed = record.status === 'finished' ? placings(competition.model) : [];
  const places = new Map(placed.map(({ entrant, place }) => [entrant, place]));
  for (const entrant of competition.entrants) entrant.place = places.get(entrant.id) ?? null;
}
