import type { Seat } from '@sandtable/battle';
import type { Shareable } from '../../ui';
import { readStored, writeStored } from '../../ui/browser-storage';

/** The server shows an invitation only once, so the tab that made it keeps it. */
export function keepInvitation(battle: string, seat: Seat, link: Shareable): void {
  writeStored('sessionStorage', `invitation:${battle}:${seat}`, link);
}

export function keptInvitation(battle: string, seat: Seat): Shareable | null {
  return readStored('sessionStorage', `invitation:${battle}:${seat}`);
}
