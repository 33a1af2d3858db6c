import { MB, RequestError, type QuotaBytes } from '@sandtable/server-platform';
import { NEW_ACCOUNT_DAYS } from './visitor-sql';

/** Of the server's quota: what visitors share, and what is kept for the administrators' clubs. */
const VISITORS_PART = 0.2;
const HOSTS_PART = 0.2;

/** Whoever a thing counts against. */
export interface Payer {
  kind: 'guest' | 'account' | 'club';
  isVisitor: boolean;
  isHost: boolean;
  bytes: number;
  /** What the visitors at their address have added in its present day. */
  addressBytes: number;
}

export interface ServerUse {
  bytes: number;
  visitorsBytes: number;
  freeBytes: number;
}

/** Storing something new stops first. Playing on stops later, and making a guest or an account last. */
export type QuotaTier = 'storing' | 'playing' | 'joining';

const WHOSE = { guest: 'A guest', account: 'An account', club: 'A club' };

function inMb(bytes: number): string {
  return `${Number((bytes / MB).toFixed(1)).toLocaleString('en')} MB`;
}

function refusal(quota: string, message: string): RequestError {
  return new RequestError(403, 'quota', message, { quota });
}

function ownRefusal({ kind }: Payer, quotas: QuotaBytes): RequestError {
  const wayOut = kind === 'guest' ? 'sign up' : 'ask the administrator for more room';
  const quota = `${WHOSE[kind]}'s quota is ${inMb(quotas[kind])}, and this would pass it.`;
  return refusal(
    kind,
    `${quota} Delete ${kind === 'club' ? 'competitions' : 'photos or scenarios'}, or ${wayOut}.`,
  );
}

function visitorsRefusal({ server }: QuotaBytes): RequestError {
  return refusal(
    'visitors',
    `Guests and accounts under ${NEW_ACCOUNT_DAYS} days old share a quota of ${inMb(server * VISITORS_PART)}, which is full. Join a club, or ask the administrator for more room.`,
  );
}

function addressRefusal({ address }: QuotaBytes): RequestError {
  return refusal(
    'address',
    `Guests and new accounts at one address may add ${inMb(address)} in a day, and this would pass it. Remove battles or photos, join a club, or try again tomorrow.`,
  );
}

function serverRefusal({ server }: QuotaBytes): RequestError {
  return refusal(
    'server',
    `This server's quota of ${inMb(server)} has no room for this. Tell the administrator.`,
  );
}

function diskRefusal({ reserve }: QuotaBytes): RequestError {
  return refusal(
    'disk',
    `The server's disk is nearly full, and keeps a reserve of ${inMb(reserve)} for battles under way. Tell the administrator.`,
  );
}

function storingRefusal(payer: Payer, use: ServerUse, quotas: QuotaBytes): RequestError | undefined {
  if (payer.bytes > quotas[payer.kind]) return ownRefusal(payer, quotas);
  if (payer.isVisitor && use.visitorsBytes > quotas.server * VISITORS_PART) return visitorsRefusal(quotas);
  if (payer.isVisitor && payer.addressBytes > quotas.address) return addressRefusal(quotas);
  if (use.bytes > quotas.server * (payer.isHost ? 1 : 1 - HOSTS_PART)) return serverRefusal(quotas);
  // Visitors leave room for members, and for a backup.
  const keptFree = payer.isVisitor ? 2 * quotas.reserve + use.bytes : quotas.reserve;
  return quotas.reserve > 0 && use.freeBytes < keptFree ? diskRefusal(quotas) : undefined;
}

/** Why something cannot be stored. The figures include what is asked for. */
export function refusalOf(
  tier: QuotaTier,
  payer: Payer,
  use: ServerUse,
  quotas: QuotaBytes,
): RequestError | undefined {
  if (tier === 'storing') return storingRefusal(payer, use, quotas);
  if (payer.isHost) return undefined;
  if (!payer.isVisitor)
    return use.bytes > quotas.server && payer.bytes > quotas[payer.kind]
      ? ownRefusal(payer, quotas)
      : undefined;
  const shares = tier === 'playing' ? 1.5 : 2;
  if (use.visitorsBytes > shares * quotas.server * VISITORS_PART) return visitorsRefusal(quotas);
  if (payer.addressBytes > shares * quotas.address) return addressRefusal(quotas);
  return use.freeBytes < quotas.reserve / 4 ? diskRefusal(quotas) : undefined;
}
