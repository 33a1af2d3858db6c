import type { Seat } from '@sandtable/battle';
import { forbidden, type Failure } from '../common/failures';
import type { Guest } from './guests.shapes';

/** Who is making a request. */
export interface Caller {
  address: string;
  guest?: Guest;
  /** Set for a seat's token, which is good for nothing else. */
  onlySeat?: { battleId: string; seat: Seat };
  /** Set when the guest came in a cookie. */
  cookie?: string;
}

export const NO_IDENTITY = 'no-identity';

/** The caller's guest, for what needs a whole identity. */
export function guestOf({ guest, onlySeat }: Caller): Guest | Failure {
  if (!guest) return forbidden(NO_IDENTITY, 'Start a session or send a bearer token first.');
  return onlySeat ? forbidden('seat-token', "A seat's token can only play that seat.") : guest;
}

/** What rate limits and idempotency keys belong to. */
export function subjectOf({ address, guest, onlySeat }: Caller): string {
  if (!guest) return address;
  return onlySeat ? `${onlySeat.battleId}/${onlySeat.seat}` : guest.id;
}
