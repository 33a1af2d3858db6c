import { z } from 'zod';
import type { Caller } from '../guests/caller';
import { hasRole } from './roles';

export const visibilitySchema = z.enum(['public', 'club', 'private']).meta({
  id: 'Visibility',
  description: "Who may see it: anybody; the club's members; or only its players and the club's organisers.",
});

export type Visibility = z.infer<typeof visibilitySchema>;

/** Something that may belong to a club. */
export interface Holding {
  clubId: string | null;
  visibility: Visibility;
  /** The guest ids of those who take part in it. */
  people?: (string | null)[] | null;
}

export function takesPart({ guest, onlySeat }: Caller, { people }: Pick<Holding, 'people'>): boolean {
  return !onlySeat && !!guest && !!people?.includes(guest.id);
}

export function maySee(caller: Caller, holding: Holding): boolean {
  const { clubId, visibility } = holding;
  if (visibility === 'public' || takesPart(caller, holding)) return true;
  return hasRole(caller, clubId, visibility === 'club' ? 'member' : 'organiser');
}
