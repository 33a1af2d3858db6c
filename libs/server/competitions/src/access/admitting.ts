import { calendarSaltOf, hasRole, issuerAsCaller, maySee } from '@sandtable/server-identity';
import { digest, isSameSecret, isUuid } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { admissionNamedBy, keyOf, type Admission, type Purpose } from '../model/keys';
import type { UncountedRecord, EntrantRecord } from '../model/loaded-competition';
import { loadEntrant, loadRecord } from '../store/loading';
import { includesGuest } from '../model/pairs';

interface Found {
  admission: Admission;
  entrant?: EntrantRecord;
}

/** A claim's key, which is stored as a hash, or a key that 0.1.0 gave out. */
async function findUnsigned(
  manager: EntityManager,
  record: UncountedRecord,
  key: string,
): Promise<Found | undefined> {
  if (isSameSecret(key, record.hallKey)) return { admission: { link: 'hall' } };
  const entrant = await loadEntrant(manager, record.id, `key = $2 OR hall_claim->>'keyHash' = $3`, [
    key,
    digest(key),
  ]);
  return (
    entrant && {
      entrant,
      admission: { link: entrant.key === key ? 'entrant' : 'claim', entrantId: entrant.id },
    }
  );
}

async function findSigned(
  manager: EntityManager,
  record: UncountedRecord,
  admission: Admission,
): Promise<Found | undefined> {
  const { link, entrantId = null } = admission;
  if (link !== 'entrant' && link !== 'claim') return { admission };
  const entrant = await loadEntrant(manager, record.id, 'entrant.id = $2', [entrantId]);
  return entrant && { admission, entrant };
}

/** Whether a link of 0.1.0's, which names no issuer, can still be in the right hands only. */
export function isPlainKeyGood(record: UncountedRecord, entrant?: EntrantRecord): boolean {
  return record.hasPlainKeys && !entrant?.hasLeftClub;
}

/** Whether the right behind a genuine key is still there. */
async function stands(
  manager: EntityManager,
  record: UncountedRecord,
  { admission, entrant }: Found,
): Promise<boolean> {
  const { link, issuer } = admission;
  if (link === 'claim') {
    const tokenId = entrant?.hallClaim?.tokenId;
    return !tokenId || (await issuerAsCaller(manager, { kind: 'token', id: tokenId })) !== undefined;
  }
  if (!issuer) return isPlainKeyGood(record, entrant);
  // An entrant's own link, which a guest has too.
  if (link === 'entrant' && includesGuest(entrant, issuer.id)) return true;
  const caller = await issuerAsCaller(manager, issuer);
  if (!caller) return false;
  if (link) return hasRole(caller, record.clubId, 'organiser');
  if (maySee(caller, record)) return true;
  const own = await loadEntrant(manager, record.id, '$2 IN (player.guest_id, partner.guest_id)', [
    caller.guest?.id ?? null,
  ]);
  return own !== undefined && !own.dropped;
}

/** What a key admits by, if it is this competition's, is for this purpose and still stands. None opens a draft. */
export async function admit(
  manager: EntityManager,
  { id, key }: { id: string; key?: string },
  purpose: Purpose = 'link',
  salt?: string,
): Promise<Admission | undefined> {
  if (!key || !isUuid(id)) return undefined;
  const record = await loadRecord(manager, id);
  if (!record || record.status === 'draft') return undefined;
  const named = admissionNamedBy(key);
  if (!named && purpose !== 'link') return undefined;
  const found = await (named ? findSigned(manager, record, named) : findUnsigned(manager, record, key));
  if (!found) return undefined;
  const { admission, entrant } = found;
  if (purpose === 'calendar' && entrant?.dropped) return undefined;
  if (named) {
    const fullSalt = purpose === 'calendar' ? await calendarSaltFor(manager, named) : salt;
    if (!isSameSecret(key, keyOf(purpose, named, record, entrant, fullSalt))) return undefined;
  }
  return (await stands(manager, record, found)) ? admission : undefined;
}

/** Only a calendar key that rests on a person's own right ends when they renew theirs. */
export async function calendarSaltFor(manager: EntityManager, { link, issuer }: Admission): Promise<string> {
  return !link && issuer?.kind === 'person' ? calendarSaltOf(manager, issuer.id) : '';
}
