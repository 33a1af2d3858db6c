import { Injectable } from '@nestjs/common';
import {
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
import { IdentityHooks } from '../hooks/identity-hooks';
import { readOwnership, type Ownership } from './ownership';
import type { Payer, ServerUse } from './refusals';
import {
  MEASURED_BATTLE,
  measuring,
  nextOwners,
  SEEN_AT,
  selectPayer,
  sumsOf,
  withMovedBattles,
} from './storage-use-sql';

const USE_LOCK = 0x53616e55;
const TICK_MS = 1000;
const RECOUNT_MS = 10_000;
const MEASURE_ALL_MS = 3_600_000;
const OWNERS_AT_ONCE = 20;
/** Measuring in the background rests for this many times as long as it has worked. */
const REST_FACTOR = 10;
const NO_ID = '00000000-0000-0000-0000-000000000000';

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
