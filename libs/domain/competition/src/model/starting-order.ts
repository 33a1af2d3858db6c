import { keyedStream } from '@sandtable/battle';
import type { Competition, Entrant } from './competition';

/** Each entrant draws in order of entry, so that a late entry disturbs nobody else's lot. */
export function byLot({ entrants, seed }: Competition, purpose: string): Entrant[] {
  const random = keyedStream(String(seed), purpose);
  return entrants
    .map((entrant) => ({ entrant, lot: random.below(2 ** 32) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ entrant }) => entrant);
}

/** The order before anybody has played. */
export function startingOrder(competition: Competition): Entrant[] {
  const { seeding } = competition.settings;
  if (seeding === 'entry') return [...competition.entrants];
  const drawn = byLot(competition, 'starting order');
  return seeding === 'rating' ? drawn.sort((a, b) => (b.rating ?? -1) - (a.rating ?? -1)) : drawn;
}

/** The order that the first round fixed, or the one that it would fix now. */
export function seedsOf(competition: Competition): string[] {
  const fixed = competition.rounds[0]?.seeds ?? [];
  return fixed.length > 0
    ? fixed
    : startingOrder(competition).flatMap(({ id, active }) => (active ? [id] : []));
}
