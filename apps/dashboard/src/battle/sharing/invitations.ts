import type { Seat } from '@sandtable/battle';
import type { Shareable } from '../../ui';

/** The server shows an invitation only once, so the tab that made it keeps it. */
export function keepInvitation(battle: string, seat: Seat, link: Shareable): void {
  try {
    sessionStorage.setItem(`invitation:${battle}:${seat}`, JSON.stringify(link));
  } catch {
    // With storage switched off, the page offers to make a new link.
  }
}

export function keptInvitation(battle: string, seat: Seat): Shareable | null {
  try {
    return JSON.parse(sessionStorage.getItem(`invitation:${battle}:${seat}`) ?? 'null') as Shareable | null;
  } catch {
    return null;
  }
}
