// The statements by which `StorageUse` measures.
import { anyOf } from '@sandtable/server-platform';
import type { BattleSql } from '../hooks/battle-hooks';
import type { Ownership } from './ownership';
import { isHost, isVisitor, NEW_SINCE } from './visitor-sql';

/** However little each holds, so that a quota also bounds how many there are. */
const LEAST_BYTES = 4096;
const IDS = anyOf('$1', 'uuid');

/** These owners, and the battles that their people and clubs have gained or lost, or that have been deleted. */
export const withMovedBattles = ({ battles }: BattleSql): string => `SELECT unnest($1::uuid[]) AS id UNION
  SELECT id FROM storage_use WHERE (payer_id = ${IDS} OR payer_id IS NULL) AND id IS DISTINCT FROM payer_id
    AND NOT EXISTS (SELECT FROM ${battles} AS battle WHERE id = storage_use.id AND is_counted) UNION
  SELECT battle.id FROM ${battles} AS battle LEFT JOIN storage_use AS known USING (id)
  WHERE battle.id IN (SELECT id FROM ${battles} AS own WHERE creator_id = ${IDS}
                      UNION SELECT id FROM ${battles} AS own WHERE club_id = ${IDS}
                      UNION SELECT id FROM storage_use WHERE payer_id = ${IDS})
    AND (known.id IS NULL OR payer_id IS DISTINCT FROM paid_by)`;

/** Notes where people and clubs have last been seen. Measuring fills in the rest of a new row. */
export const SEEN_AT = `INSERT INTO storage_use SELECT id, id, true, 0, address_key FROM unnest($1::uuid[], $2::text[]) AS seen (id, address_key)
  WHERE EXISTS (SELECT FROM guest WHERE id = seen.id UNION ALL SELECT FROM club WHERE id = seen.id)
  ON CONFLICT (id) DO UPDATE SET address_key = excluded.address_key WHERE storage_use.address_key IS DISTINCT FROM excluded.address_key`;

/** A battle has its payer's address, or its creator's. With neither, it keeps the one that it had. */
const ADDRESS = `coalesce(${['owner.payer_id', 'owner.creator_id', 'owner.id']
  .map((id) => `(SELECT address_key FROM storage_use AS seen WHERE seen.id = ${id})`)
  .join(', ')})`;

/** What visitors' things have gained or lost counts for their address, whose day begins with the first of it. */
const COUNTING_BY_ADDRESS = `INSERT INTO address_use AS known
  SELECT coalesce(measured.address_key, before.address_key),
    sum(coalesce(measured.bytes, 0) - coalesce(before.bytes, 0)), now() + interval '1 day'
  FROM measured FULL JOIN before USING (id)
  WHERE coalesce(measured.address_key, before.address_key) IS NOT NULL AND measured.bytes IS DISTINCT FROM before.bytes
  GROUP BY 1 ON CONFLICT (address_key) DO UPDATE
  SET bytes = greatest(known.bytes, 0) * (known.expires_at > now())::integer + excluded.bytes,
    expires_at = CASE WHEN known.expires_at > now() THEN known.expires_at ELSE excluded.expires_at END`;

/**
 * It writes only what has changed, and says by how much.
 * A battle whose payer is gone counts as a visitor's while it is new, so that erasing oneself makes no room.
 */
export function measuring({ bytesOfOwners }: Ownership, sql: BattleSql): string {
  return `WITH owner AS (
      SELECT id, id AS payer_id, NULL::uuid AS creator_id, NULL::boolean AS is_new FROM guest WHERE id = ${IDS} UNION ALL SELECT id, id, NULL, NULL FROM club WHERE id = ${IDS}
      UNION ALL SELECT id, paid_by, creator_id, created_at > ${NEW_SINCE} FROM ${sql.battles} AS battle WHERE id = ${IDS} AND is_counted
    ), payer AS MATERIALIZED (
      SELECT payer_id, ${isVisitor(sql, 'payers.payer_id')} AS of_visitor FROM (SELECT DISTINCT payer_id FROM owner) AS payers
    ), measured AS (
      SELECT id, payer_id, coalesce(of_visitor, is_new) AS of_visitor, greatest(bytes, ${LEAST_BYTES})::bigint AS bytes,
        CASE WHEN coalesce(of_visitor, is_new) THEN ${ADDRESS} END AS address_key
      FROM owner LEFT JOIN payer USING (payer_id)
      JOIN (SELECT id, sum(bytes) AS bytes FROM (${bytesOfOwners}) AS parts GROUP BY id) AS sums USING (id)
      UNION ALL SELECT id, payer_id, payer.of_visitor, bytes, NULL FROM storage_use JOIN payer USING (payer_id)
      WHERE storage_use.of_visitor <> payer.of_visitor AND id <> ALL($1)
    ), before AS (
      SELECT * FROM storage_use WHERE id IN (SELECT unnest($1::uuid[]) UNION SELECT id FROM measured)
    ), deleted AS (
      DELETE FROM storage_use WHERE id = ${IDS} AND id NOT IN (SELECT id FROM measured)
    ), written AS (
      INSERT INTO storage_use (SELECT * FROM measured EXCEPT SELECT * FROM before) ON CONFLICT (id)
      DO UPDATE SET payer_id = excluded.payer_id, of_visitor = excluded.of_visitor, bytes = excluded.bytes,
        address_key = excluded.address_key
    ), counted AS (${COUNTING_BY_ADDRESS}
    ) ${sumsOf('(SELECT of_visitor, bytes FROM measured UNION ALL SELECT of_visitor, -bytes FROM before) AS changes')}`;
}

export function sumsOf(rows: string): string {
  return `SELECT coalesce(sum(bytes), 0)::float8 AS bytes,
    coalesce(sum(bytes) FILTER (WHERE of_visitor), 0)::float8 AS "visitorsBytes" FROM ${rows}`;
}

export const selectPayer = (
  sql: BattleSql,
): string => `SELECT ${isVisitor(sql, '$1::uuid')} AS "isVisitor", ${isHost('$1::uuid')} AS "isHost",
  CASE WHEN EXISTS (SELECT FROM club WHERE id = $1) THEN 'club'
       WHEN EXISTS (SELECT FROM account WHERE guest_id = $1) THEN 'account' ELSE 'guest' END AS kind,
  (SELECT coalesce(sum(bytes), 0)::float8 FROM storage_use WHERE payer_id = $1) AS bytes,
  (SELECT coalesce(sum(bytes), 0)::float8 FROM address_use WHERE expires_at > now()
     AND address_key = coalesce($2, (SELECT address_key FROM storage_use WHERE id = $1))) AS "addressBytes"`;

export const nextOwners = ({ battles }: BattleSql): string =>
  `SELECT id FROM (${['guest', 'club', battles, 'storage_use']
    .map((table) => `(SELECT id FROM ${table} AS owner WHERE id > $1 ORDER BY id LIMIT $2)`)
    .join(' UNION ')}) AS owners ORDER BY id LIMIT $2`;

export const MEASURED_BATTLE = `SELECT payer_id AS "payerId", bytes::float8, address_key AS "addressKey" FROM storage_use WHERE id = $1`;
