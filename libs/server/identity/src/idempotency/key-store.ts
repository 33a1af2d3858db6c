import type { EntityManager } from 'typeorm';
import type { KeyedRequest } from './keyed-request';
import { KEY_LIMITS } from './limits';

export interface UsedKey {
  fingerprint: string;
  /** Whether the request is over. Its answer may still be missing: too large, or pushed out by newer ones. */
  isFinished: boolean;
  answer: Buffer | null;
  /** Since the request last stored something. */
  idleMs: number;
}

const THIS_KEY = 'caller_hash = $1 AND key_hash = $2';

export async function findKey(manager: EntityManager, request: KeyedRequest): Promise<UsedKey | undefined> {
  const [used] = await manager.query<UsedKey[]>(
    `SELECT fingerprint, is_finished AS "isFinished", answer,
       (extract(epoch FROM clock_timestamp() - used_at) * 1000)::float8 AS "idleMs"
     FROM idempotency_key WHERE ${THIS_KEY}`,
    [request.callerHash, request.keyHash],
  );
  return used;
}

/** False if another attempt has the key. With `ifWritten`, a transaction that has only read takes none. */
export async function takeKey(
  manager: EntityManager,
  { callerHash, keyHash, fingerprint, attempt, guestId }: KeyedRequest,
  { ifWritten = false } = {},
): Promise<boolean> {
  const [holder] = await manager.query<{ attempt: string }[]>(
    `INSERT INTO idempotency_key (caller_hash, key_hash, fingerprint, attempt, guest_id)
     SELECT $1, $2, $3, $4, (SELECT id FROM guest WHERE id = $5)
     WHERE NOT $6 OR pg_current_xact_id_if_assigned() IS NOT NULL
     ON CONFLICT (caller_hash, key_hash) DO UPDATE SET used_at = DEFAULT RETURNING attempt`,
    [callerHash, keyHash, fingerprint, attempt, guestId, ifWritten],
  );
  return !holder || holder.attempt === attempt;
}

export async function releaseKey(manager: EntityManager, request: KeyedRequest): Promise<void> {
  await manager.query(`DELETE FROM idempotency_key WHERE ${THIS_KEY} AND attempt = $3`, [
    request.callerHash,
    request.keyHash,
    request.attempt,
  ]);
}

/** Empties the older answers among some rows, so that the rest fit in so many bytes. The keys stay. */
function trimming(rows: string, bytes: string): string {
  return `UPDATE idempotency_key SET answer = NULL WHERE (caller_hash, key_hash) IN (
    SELECT caller_hash, key_hash FROM (
      SELECT caller_hash, key_hash, sum(octet_length(answer)) OVER (ORDER BY used_at DESC) AS total
      FROM idempotency_key WHERE answer IS NOT NULL AND ${rows}) AS newest_first
    WHERE total > ${bytes})`;
}

export async function keepAnswer(
  manager: EntityManager,
  { callerHash, keyHash, attempt, guestId }: KeyedRequest,
  answer: Buffer | null,
): Promise<void> {
  const kept = answer && answer.length <= KEY_LIMITS.answerBytes ? answer : null;
  await manager.query(
    `WITH trimmed AS (${trimming('caller_hash = $1', '$6')})
     UPDATE idempotency_key SET is_finished = true, answer = $4, guest_id = (SELECT id FROM guest WHERE id = $5)
     WHERE ${THIS_KEY} AND attempt = $3`,
    [callerHash, keyHash, attempt, kept, guestId, KEY_LIMITS.answerBytesPerCaller - (kept?.length ?? 0)],
  );
}

export async function forgetOldKeys(manager: EntityManager): Promise<void> {
  await manager.query(
    `DELETE FROM idempotency_key WHERE (caller_hash, key_hash) IN (
       SELECT caller_hash, key_hash FROM (
         SELECT caller_hash, key_hash, used_at, row_number() OVER (PARTITION BY caller_hash ORDER BY used_at DESC) AS place
         FROM idempotency_key) AS newest_first
       WHERE used_at < now() - make_interval(hours => $1) OR place > $2)`,
    [KEY_LIMITS.hours, KEY_LIMITS.keysPerCaller],
  );
  await manager.query(trimming('true', '$1'), [KEY_LIMITS.answerBytesPerServer]);
}
