import type { Seat } from '@sandtable/battle';
import type { Shareable } from '../../ui';
import { keepInvitation } from './invitations';

export const CREATED_BATTLE =
  '... on CreatedBattle { battle { id } invitations { seat link { url loopbackOnly } } }';

interface CreatedBattle {
  battle: { id: string };
  invitations: { seat: Seat; link: Shareable }[];
}

/** Keeps a new battle's invitations for its page, and returns that page's address. */
export function prepareBattlePage({ battle, invitations }: CreatedBattle): string {
  for (const { seat, link } of invitations) keepInvitation(battle.id, seat, link);
  return `/battles/${battle.id}`;
}
