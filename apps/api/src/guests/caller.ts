import type { Seat } from '@sandtable/battle';
import type { ClubRole } from '../clubs/roles';
import { forbidden, type Failure } from '../common/failures';
import type { CredentialKind } from './guests.entities';
import type { Guest } from './guests.shapes';

export interface SignedIn {
  /** The same as its guest's. */
  id: string;
  username: string;
  isAdministrator: boolean;
  memberships: { clubId: string; role: ClubRole }[];
}

/** Who is making a request. */
export interface Caller {
  address: string;
  /** The User-Agent header. */
  agent?: string;
  /** The person, with or without an account. */
  guest?: Guest;
  /** Never set for a seat's token. */
  account?: SignedIn;
  credential?: { id: string; kind: CredentialKind; tokenHash: string };
  /** With guest play off, the guest that signing up or in would adopt. It can do nothing else. */
  barredGuest?: Guest;
  /** Set for a seat's token, which is good for nothing else. */
  onlySeat?: { battleId: string; seat: Seat };
  /** Set when the guest came in a cookie. */
  cookie?: string;
}

export const NO_IDENTITY = 'no-identity';

/** The caller's guest, for what needs a whole identity. */
export function guestOf({ guest, onlySeat }: Caller): Guest | Failure {
  if (!guest) return forbidden(NO_IDENTITY, 'Sign in first. A program sends a bearer token.');
  return onlySeat ? forbidden('seat-token', "A seat's token can only play that seat.") : guest;
}

export function accountOf({ guest, account }: Caller): SignedIn | Failure {
  return account ?? forbidden(guest ? 'no-account' : NO_IDENTITY, 'Sign in first.');
}

/** For an operation whose permission has made sure that there is a person. */
export function personId({ guest }: Caller): string {
  if (!guest) throw new Error('This operation must not be allowed without an identity.');
  return guest.id;
}

/** What rate limits and idempotency keys belong to. */
export function subjectOf({ address, guest, onlySeat }: Caller): string {
  if (!guest) return address;
  return onlySeat ? `${onlySeat.battleId}/${onlySeat.seat}` : guest.id;
}
