import { z } from 'zod';
import type { Caller } from '../callers/caller';
import { hasRole } from '../callers/roles';

export const visibilitySchema = z.enum(['public', 'club', 'private']).meta({
  id: 'Visibility',
  description: "Who may see it: anybody; the club's members; or only its players and the club's organisers.",
});

export type Visibility = z.infer<typeof visibilitySchema>;

/** Something that may belong to a club. */
export interface ResourceAccess {
  clubId: string | null;
  visibility: Visibility;
  /** The guest ids of those who take part in it. */
  people?: (string | null)[] | null;
}

export function takesPart({ guest, onlySeat }: Caller, { people }: Pick<ResourceAccess, 'people'>): boolean {
  return !onlySeat && !!guest && !!people?.includes(guest.id);
}

export function maySee(caller: Caller, resource: ResourceAccess): boolean {
  const { clubId, visibility } = resource;
  if (visibility === 'public' || takesPart(caller, resource)) return true;
  return hasRole(caller, clubId, visibility === 'club' ? 'member' : 'organiser');
}
