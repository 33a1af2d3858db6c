import { groupBy } from '@sandtable/battle';
import type { Competition, Entrant } from './competition';
import type { FormatTraits } from './format-traits';

export function divisionOf({ division }: Entrant, format: FormatTraits): number {
  return format.hasDivisions ? division : 1;
}

/** The highest first. */
export function divisionsOf({ entrants }: Competition, format: FormatTraits): Entrant[][] {
  const ordered = entrants.toSorted((a, b) => divisionOf(a, format) - divisionOf(b, format));
  return [...groupBy(ordered, (entrant) => divisionOf(entrant, format)).values()];
}
