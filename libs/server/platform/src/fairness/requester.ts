import type { Share } from '../workers/job-queue';
import type { Owner } from './fair-queue';

/** As much of a `Caller` as the platform needs to share out its time and memory. */
export interface Requester {
  address: string;
  /** A digest of the token or cookies that they came with, right or wrong. */
  shown?: string;
  guest?: { id: string };
  account?: object;
  credential?: { id: string };
  token?: { clubId: string | null };
  onlySeat?: { battleId: string; seat: string };
}

/** What rate limits and idempotency keys belong to. */
export function subjectOf({ address, guest, onlySeat, credential, token }: Requester): string {
  if (!guest) return token && credential ? credential.id : address;
  return onlySeat ? `${onlySeat.battleId}/${onlySeat.seat}` : guest.id;
}

/** By address first, so that making more guests wins no more of the server's time. */
export function shareOf(caller: Requester): Share {
  return { owners: [caller.address, subjectOf(caller)] };
}

export function ownerOf(caller: Requester): Owner {
  return { address: caller.address, visitor: subjectOf(caller), shown: caller.shown };
}
