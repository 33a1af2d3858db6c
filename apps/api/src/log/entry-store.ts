import { Injectable } from '@nestjs/common';
import type { Entry } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';
import { Database } from '../database/database';
import type { Listing } from './progress';

const ENTRIES_PER_READ = 500;
const COLUMNS = `seq, seat, at::float8 AS at, "order", answers, draws, events, waiting_for AS "waitingFor", salt, hash`;

const INSERT = `
  INSERT INTO entry (battle_id, seq, seat, at, "order", answers, draws, events, waiting_for, salt, hash, request_hash)
  SELECT $1::uuid, given.* FROM json_to_recordset($2) AS given(
    seq integer, seat text, at bigint, "order" json, answers json, draws json, events json,
    "waitingFor" json, salt text, hash text, "requestHash" text)`;

const INSERT_AND_LIST = `WITH added AS (${INSERT} RETURNING 1)
  UPDATE battle SET progress = $3, due_at = $4 WHERE id = $1 AND (SELECT count(*) FROM added) > 0`;

export interface Append {
  entries: readonly Entry[];
  /** Marks the first entry, so that a retry can find it. */
  requestHash?: string;
  /** Given when the battle's row must change with these entries. */
  listing?: Listing;
}

/** The log's rows. A second entry with the same number, or the same request, breaks a unique key. */
@Injectable()
export class EntryStore {
  constructor(private readonly database: Database) {}

  /** One statement, so it needs no transaction of its own. */
  async append(
    battleId: string,
    { entries, requestHash, listing }: Append,
    manager: EntityManager = this.database.manager,
  ): Promise<void> {
    const rows = JSON.stringify(
      entries.map((entry, index) => (index === 0 ? { ...entry, requestHash } : entry)),
    );
    await (listing
      ? manager.query(INSERT_AND_LIST, [battleId, rows, JSON.stringify(listing.progress), listing.dueAt])
      : manager.query(INSERT, [battleId, rows]));
  }

  between(battleId: string, after: number, upTo: number): Promise<Entry[]> {
    return this.database.manager.query(
      `SELECT ${COLUMNS} FROM entry WHERE battle_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`,
      [battleId, after, upTo],
    );
  }

  /** From the first entry, in reads short enough for orders to get in between. */
  async upTo(battleId: string, seq: number): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (let after = 0; after < seq; after += ENTRIES_PER_READ) {
      entries.push(...(await this.between(battleId, after, Math.min(seq, after + ENTRIES_PER_READ))));
    }
    return entries;
  }

  async latestSeq(battleId: string): Promise<number> {
    const [{ seq }] = await this.database.manager.query<[{ seq: number }]>(
      'SELECT max(seq) AS seq FROM entry WHERE battle_id = $1',
      [battleId],
    );
    return seq;
  }

  /** What a request stored: its entry, and the closing entry if it ended the battle. */
  async storedBy(battleId: string, requestHash: string): Promise<Entry[]> {
    const [found] = await this.database.manager.query<{ seq: number }[]>(
      'SELECT seq FROM entry WHERE battle_id = $1 AND request_hash = $2',
      [battleId, requestHash],
    );
    const entries = found ? await this.between(battleId, found.seq - 1, found.seq + 1) : [];
    return entries.filter(({ order }, index) => index === 0 || order.type === 'Close');
  }
}
