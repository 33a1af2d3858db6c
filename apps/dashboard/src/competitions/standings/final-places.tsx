import type { ReactNode } from 'react';
import type { Competition } from '../data/competition';
import { PlayerLink } from '../rounds/players';
import type { Placing } from '../data/rows';

interface FinalPlace {
  id: string;
  place: number;
  division: number;
  who: ReactNode;
}

/** The teams in their final order, or else the players. */
export function finalPlaces({ teams, teamSize }: Competition, placings: Placing[]): FinalPlace[] {
  if (teamSize === null)
    return placings.map(({ entrant, ...line }) => ({
      ...line,
      id: entrant.id,
      who: <PlayerLink entrant={entrant} />,
    }));
  return teams
    .flatMap(({ id, name, place, division }) =>
      place === null ? [] : { id, place, division, who: <strong>{name}</strong> },
    )
    .sort((a, b) => a.division - b.division || a.place - b.place);
}
