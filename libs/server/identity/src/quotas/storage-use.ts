import { Injectable } from '@nestjs/common';
import {
  anyOf,
  batchesOf,
  Database,
  freeBytesIn,
  KeyedQueue,
  queryPrepared,
  Repeater,
  Settings,
} from '@sandtable/server-platform';
import { AsyncResource } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import type { BattleSql } from '../hooks/battle-hooks';
import { IdentityHooks } from '../hooks/identity-hooks';
import { readOwnership, type Ownership } from './ownership';
import type { Payer, ServerUse } from './refusals';
import { isHost, isVisitor, NEW_SINCE } from './visitor-sql';

const USE_LOCK = 0x53616e55;
const TICK_MS = 1000;
const RECOUNT_MS = 10_000;
const MEASURE_ALL_MS = 3_600_000;
const OWNERS_AT_ONCE = 20;
/** Measuring in the background rests for this many times as long as it has worked. */
const REST_FACTOR = 10;
const NO_ID = '00000000-0000-0000-0000-000000000000';
/** However little each holds, so that a quota also bounds how many there are. */
const LEAST_BYTES = 4096;
const IDS = anyOf('$1', 'uuid');

/** These owners, and the battles that their people and clubs have gained or lost, or that have been deleted. */
const withMovedBattles = ({ battles }: BattleSql): string => `SELECT unnest($1::uuid[]) AS id UNION
  SELECT id FROM storage_use WHERE (payer_id = ${IDS} OR payer_id IS NULL) AND id IS DISTINCT FROM payer_id
    AND NOT EXISTS (SELECT FROM ${battles} AS battle WHERE id = storage_use.id AND is_counted) UNION
  SELECT battle.id FROM ${battles} AS battle LEFT JOIN storage_use AS known USING (id)
  WHERE battle.id IN (SELECT id FROM ${battles} AS own WHERE creator_id = ${IDS}
                      UNION SELECT id FROM ${battles} AS own WHERE club_id = ${IDS}
                      UNION SELECT id FROM storage_use WHERE payer_id = ${IDS})
    AND (known.id IS NULL OR payer_id IS DISTINCT FROM paid_by)`;

/** Notes where people and clubs have last been seen. Measuring fills in the rest of a new row. */
const SEEN_AT = `INSERT INTO storage_use SELECT id, id, true, 0, address_key FROM unnest($1::uuid[], $2::text[]) AS seen (id, address_key)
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
function measuring({ bytesOfOwners }: Ownership, sql: BattleSql): string {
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

function sumsOf(rows: string): string {
  return `SELECT coalesce(sum(bytes), 0)::float8 AS bytes,
    coalesce(sum(bytes) FILTER (WHERE of_visitor), 0)::float8 AS "visitorsBytes" FROM ${rows}`;
}

const selectPayer = (
  sql: BattleSql,
): string => `SELECT ${isVisitor(sql, '$1::uuid')} AS "isVisitor", ${isHost('$1::uuid')} AS "isHost",
  CASE WHEN EXISTS (SELECT FROM club WHERE id = $1) THEN 'club'
       WHEN EXISTS (SELECT FROM account WHERE guest_id = $1) THEN 'account' ELSE 'guest' END AS kind,
  (SELECT coalesce(sum(bytes), 0)::float8 FROM storage_use WHERE payer_id = $1) AS bytes,
  (SELECT coalesce(sum(bytes), 0)::float8 FROM address_use WHERE expires_at > now()
     AND address_key = coalesce($2, (SELECT address_key FROM storage_use WHERE id = $1))) AS "addressBytes"`;

const nextOwners = ({ battles }: BattleSql): string =>
  `SELECT id FROM (${['guest', 'club', battles, 'storage_use']
    .map((table) => `(SELECT id FROM ${table} AS owner WHERE id > $1 ORDER BY id LIMIT $2)`)
    .join(' UNION ')}) AS owners ORDER BY id LIMIT $2`;

const MEASURED_BATTLE = `SELECT payer_id AS "payerId", bytes::float8, address_key AS "addressKey" FROM storage_use WHERE id = $1`;

interface MeasuredBattle {
  payerId: string | null;
  bytes: number;
  addressKey: string | null;
}

type Sums = Omit<ServerUse, 'freeBytes'>;

/**
 * Knows how much each person, club and battle holds. What a request has touched is measured again in a moment.
 * A slow pass over everything, at the start and hourly, finds whatever else has changed.
 */
@Injectable()
export class StorageUse {
  private sums: Sums = { bytes: 0, visitorsBytes: 0 };
  private touched = new Set<string>();
  private seenAt = new Map<string, string>();
  private readonly stopping = new AbortController();
  private ownership: Promise<Ownership> | undefined;
  private repeaters: Repeater[] = [];
  private readonly queue = new KeyedQueue();
  /** Outside the request that asks for it, whose idempotency key must not be written with a measurement. */
  private readonly inTurn = AsyncResource.bind((task: () => Promise<void>) => this.queue.run('', task));

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly hooks: IdentityHooks,
  ) {}

  get server(): ServerUse {
    return { ...this.sums, freeBytes: freeBytesIn(this.settings.reservedFolder) };
  }

  start(): void {
    this.repeaters = [
      new Repeater(() => this.inTurn(() => this.recount()), RECOUNT_MS),
      new Repeater(() => this.gently(() => this.catchUp()), TICK_MS),
      new Repeater(() => this.measureAll(), MEASURE_ALL_MS),
    ];
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.repeaters.map((repeater) => repeater.stop()));
  }

  /** Takes the ids of people, clubs and battles, and for visitors the key of the address that they come from. */
  touch(ids: readonly string[], addressKey?: string): void {
    for (const id of ids) {
      this.touched.add(id);
      if (addressKey) this.seenAt.set(id, addressKey);
    }
  }

  /** Measures all that has been touched so far. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      const ids = [...this.touched];
      this.touched = new Set();
      await this.measure(ids).catch((error: unknown) => {
        this.touch(ids);
        throw error;
      });
    });
  }

  async ownersOf(things: string[]): Promise<string[]> {
    if (things.length === 0) return [];
    const { ownersOfThings } = await this.knownOwnership();
    const owners = await queryPrepared<{ id: string }>(this.database.manager, ownersOfThings, [things]);
    return owners.map(({ id }) => id);
  }

  /** Nobody, or somebody who has been erased, counts as a new guest. */
  async payer(id: string | null, addressKey: string | null = null): Promise<Payer> {
    const [payer] = await queryPrepared<Payer>(this.database.manager, selectPayer(this.hooks.battles.sql), [
      id,
      addressKey,
    ]);
    return payer as Payer;
  }

  /** A battle as it was last measured. */
  async battle(id: string): Promise<{ payer: Payer; bytes: number } | undefined> {
    const [row] = await queryPrepared<MeasuredBattle>(this.database.manager, MEASURED_BATTLE, [id]);
    return row && { payer: await this.payer(row.payerId, row.addressKey), bytes: row.bytes };
  }

  private knownOwnership(): Promise<Ownership> {
    return (this.ownership ??= readOwnership(this.database.manager).catch((error: unknown) => {
      this.ownership = undefined;
      throw error;
    }));
  }

  /** This brings in what other processes have measured. */
  private async recount(): Promise<void> {
    const { manager } = this.database;
    const [{ bytes }] = await manager.query<[Sums]>((await this.knownOwnership()).unownedBytes);
    const [owned] = await manager.query<[Sums]>(sumsOf('storage_use'));
    this.sums = { ...owned, bytes: owned.bytes + bytes };
  }

  private async measureAll(): Promise<void> {
    await this.database.manager.query('DELETE FROM address_use WHERE expires_at < now()');
    for (let after: string | undefined = NO_ID; after && !this.stopping.signal.aborted;) {
      const owners: { id: string }[] = await this.database.manager.query(nextOwners(this.hooks.battles.sql), [
        after,
        OWNERS_AT_ONCE,
      ]);
      await this.gently(() => this.inTurn(() => this.measure(owners.map(({ id }) => id))));
      after = owners[OWNERS_AT_ONCE - 1]?.id;
    }
  }

  private async gently(work: () => Promise<void>): Promise<void> {
    const start = performance.now();
    await work();
    const restMs = REST_FACTOR * (performance.now() - start);
    await sleep(restMs, undefined, { signal: this.stopping.signal }).catch(() => undefined);
  }

  private async noteAddresses(): Promise<void> {
    const seen = this.seenAt;
    if (seen.size === 0) return;
    this.seenAt = new Map();
    await this.database.manager.transaction(async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(${USE_LOCK})`);
      await manager.query(SEEN_AT, [[...seen.keys()], [...seen.values()]]);
    });
  }

  /** In short transactions, so that orders get in between on the embedded database. */
  private async measure(touched: string[]): Promise<void> {
    if (touched.length === 0) return;
    const { manager } = this.database;
    const { sql } = this.hooks.battles;
    const statement = measuring(await this.knownOwnership(), sql);
    await this.noteAddresses();
    const owners = await queryPrepared<{ id: string }>(manager, withMovedBattles(sql), [touched]);
    for (const batch of batchesOf(
      owners.map(({ id }) => id),
      OWNERS_AT_ONCE,
    )) {
      const change = await manager.transaction((each) => changeBy(each, statement, batch));
      this.sums.bytes += change.bytes;
      this.sums.visitorsBytes += change.visitorsBytes;
    }
  }
}

/** Processes take turns, so that none writes an older figure over a newer one. Compiling would take longer than running. */
async function changeBy(manager: EntityManager, statement: string, ids: string[]): Promise<Sums> {
  await manager.query(
    `SET LOCAL jit = off; SET LOCAL plan_cache_mode = force_generic_plan; SELECT pg_advisory_xact_lock(${USE_LOCK})`,
  );
  const [change] = await queryPrepared<Sums>(manager, statement, [ids]);
  return change as Sums;
}
