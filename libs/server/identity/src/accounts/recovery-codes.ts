import { digest } from '@sandtable/server-platform';
import { randomInt } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { ACCOUNT_LIMITS } from './limits';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const SIGNS = '0123456789abcdefghjkmnpqrstvwxyz';

function newCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => SIGNS[randomInt(SIGNS.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

/** A code has 80 random bits, so a fast hash will do. It is read as forgivingly as handwriting needs. */
export function hashOfCode(guestId: string, typed: string): string {
  const signs = typed.toLowerCase().replace(/[\s-]/g, '').replaceAll('o', '0').replace(/[il]/g, '1');
  return digest(`${guestId} ${signs}`);
}

/** Replaces an account's codes. Only their hashes are kept. */
export async function issueRecoveryCodes(manager: EntityManager, guestId: string): Promise<string[]> {
  const codes = Array.from({ length: ACCOUNT_LIMITS.recoveryCodes }, newCode);
  await manager.query('UPDATE account SET recovery_hashes = $2 WHERE guest_id = $1', [
    guestId,
    codes.map((code) => hashOfCode(guestId, code)),
  ]);
  return codes;
}

/** Of two who use a code at once, one gets true. */
export async function spendRecoveryCode(
  manager: EntityManager,
  guestId: string,
  code: string,
): Promise<boolean> {
  const [, count] = await manager.query<[unknown, number]>(
    `UPDATE account SET recovery_hashes = array_remove(recovery_hashes, $2)
     WHERE guest_id = $1 AND $2 = ANY(recovery_hashes)`,
    [guestId, hashOfCode(guestId, code)],
  );
  return count > 0;
}
