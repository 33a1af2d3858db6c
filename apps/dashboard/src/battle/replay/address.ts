import { SIDES, type Side } from '@sandtable/battle';
import { useEffect } from 'react';

const COACH_MODES = ['advice', 'puzzle'] as const;

export type CoachMode = (typeof COACH_MODES)[number];

/** What a link to a moment holds. */
export interface Place {
  /** An earlier entry; null for the present, or the end. */
  at: number | null;
  /** Null for the whole truth. */
  eyes: Side | null;
  /** Null unless the coach is on show. */
  coach: CoachMode | null;
}

export function linkedPlace(): Place {
  const query = new URLSearchParams(location.search);
  const at = Number(query.get('at'));
  return {
    at: Number.isInteger(at) && at > 0 ? at : null,
    eyes: SIDES.find((side) => side === query.get('eyes')) ?? null,
    coach: COACH_MODES.find((mode) => mode === query.get('coach')) ?? null,
  };
}

export function linkTo(place: Partial<Place>, page: string = location.href): URL {
  const address = new URL(page);
  for (const [name, value] of Object.entries(place)) {
    if (value === null) address.searchParams.delete(name);
    else if (value !== undefined) address.searchParams.set(name, String(value));
  }
  return address;
}

/** Keeps the address a link to what is on show. What is left out stays as it is. */
export function useAddress({ at, eyes, coach }: Partial<Place>): void {
  useEffect(() => {
    // Safari throws if the address changes too often, as it would with a key held down.
    const timer = setTimeout(() => {
      const { href } = linkTo({ at, eyes, coach });
      if (href !== location.href) history.replaceState(null, '', href);
    }, 150);
    return () => clearTimeout(timer);
  }, [at, eyes, coach]);
}
