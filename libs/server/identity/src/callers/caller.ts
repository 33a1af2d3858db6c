import type { Seat } from '@sandtable/battle';
import { forbidden, NO_IDENTITY, type Failure, type Requester } from '@sandtable/server-platform';
import { z } from 'zod';
import type { ClubRole } from './roles';
import type { Scope } from './scopes';

export const guestSchema = z
  .object({
    id: z.string().describe('The opaque id that logs record.'),
    name: z.string().nullable().describe('What other players see.'),
  })
  .meta({
    id: 'Guest',
    description: 'A person, with or without an account, who owns seats and saved scenarios.',
  });

export type Guest = z.infer<typeof guestSchema>;

/** A guest's whole identity, an account's in a browser, or one of the three kinds of API token. */
export type CredentialKind = 'guest' | 'session' | 'person' | 'club' | 'seat';

export interface CallerAccount {
  /** The same as its guest's. */
  id: string;
  username: string;
  isAdministrator: boolean;
  memberships: { clubId: string; role: ClubRole }[];
}

/** The terms of an API token. */
export interface TokenTerms {
  name: string | null;
  scopes: Scope[];
  /** Set for a club's token, whose caller is no person. */
  clubId: string | null;
  expiresAt: Date | null;
  /** Whether its last use was noted less than a minute ago. */
  isUseNoted: boolean;
}

/** Who is making a request. */
export interface Caller extends Requester {
  /** The User-Agent header. */
  agent?: string;
  /** The person, with or without an account. */
  guest?: Guest;
  /** Never set for a seat's token. */
  account?: CallerAccount;
  credential?: { id: string; kind: CredentialKind; tokenHash: string };
  /** Set for an API token: a person's, a club's or a seat's. */
  token?: TokenTerms;
  /** A page of another origin that sent no bearer token. It is nobody, and can only read. */
  isForeignPage?: boolean;
  /** With guest play off, the guest that signing up or in would adopt. It can do nothing else. */
  barredGuest?: Guest;
  /** Set for a seat's token, which is good for nothing else. */
  onlySeat?: { battleId: string; seat: Seat };
  /** Set when the guest came in a cookie. */
  cookie?: string;
  /** Set when they came with a bearer token. */
  bearer?: string;
}

const NO_PERSON = forbidden('club-token', "A club's token acts for no person.");

/** The code of a refusal: this one, unless the caller has not said who they are. */
export function refusalCodeFor({ guest, token }: Caller, code: string): string {
  return guest || token ? code : NO_IDENTITY;
}

/** The caller's guest, for what needs a whole identity. */
export function guestOf({ guest, onlySeat, token }: Caller): Guest | Failure {
  if (token?.clubId) return NO_PERSON;
  if (!guest) return forbidden(NO_IDENTITY, 'Sign in first. A program sends a bearer token.');
  return onlySeat ? forbidden('seat-token', "A seat's token can only play that seat.") : guest;
}

export function accountOf(caller: Caller): CallerAccount | Failure {
  if (caller.token?.clubId) return NO_PERSON;
  return caller.account ?? forbidden(refusalCodeFor(caller, 'no-account'), 'Sign in first.');
}

/** For an operation whose permission has made sure that there is a person. */
export function personId({ guest }: Caller): string {
  if (!guest) throw new Error('This operation must not be allowed without an identity.');
  return guest.id;
}

/** The rest of this request is somebody else's, or nobody's. */
export function replaceIdentity(caller: Caller, identity: Partial<Caller>): void {
  const nobody = { guest: undefined, account: undefined, credential: undefined, cookie: undefined };
  Object.assign(caller, nobody, { onlySeat: undefined, token: undefined, barredGuest: undefined }, identity);
}
