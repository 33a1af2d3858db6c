import { Injectable } from '@nestjs/common';
import type { Entry } from '@sandtable/battle';
import {
  Batcher,
  Database,
  runInSlices,
  isCorruption,
  isDatabaseDown,
  queryPrepared,
} from '@sandtable/server-platform';
import pg from 'pg';
import type { EntityManager } from 'typeorm';
import { writeAppends, type BattleAppend } from './append';
import type { Append } from '../rules/append';
import { BattleNotices } from './battle-notices';
import { BEFORE_FIRST, checkLink, missingEntry, type Link } from './chain-check';

const COLUMNS = `seq, seat, at::float8 AS at, "order", answers, draws, events, waiting_for AS "waitingFor", salt, hash`;

const BETWEEN = `SELECT ${COLUMNS} FROM entry WHERE battle_id = $1 AND seq > $2 AND seq <= $3
  UNION ALL SELECT seq, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, hash FROM entry WHERE battle_id = $1 AND seq = $2
  ORDER BY seq`;

/** `rows` begin with the link before the entries, unless these are the first. */
function* checked(battleId: string, after: number, rows: Entry[]): Generator<void, Entry[]> {
  let before: Link | undefined = after > 0 ? rows.shift() : BEFORE_FIRST;
  if (!before) return [];
  if (after > 0 && before.seq !== after) throw missingEntry(battleId, after);
  for (const entry of rows) {
    yield checkLink(battleId, before, entry);
    before = entry;
  }
  return rows;
}

/** After any other error the statement may have been committed. */
function wasRolledBack(error: unknown): boolean {
  return error instanceof pg.DatabaseError && !isDatabaseDown(error);
}

/** The log's rows. A second entry with the same number, or the same request, breaks a unique key. */
@Injectable()
export class EntryStore {
  private readonly groups = new Batcher((appends: BattleAppend[]) => this.commitTogether(appends));

  constructor(
    private readonly database: Database,
    private readonly notices: BattleNotices = new BattleNotices(),
  ) {}

  /** Without a transaction's manager, it shares a commit with other battles' appends, and ends after that. */
  append(battleId: string, append: Append, manager?: EntityManager): Promise<void> {
    const job = { battleId, ...append };
    return manager ? writeAppends(manager, [job], this.notices.statement) : this.groups.run(job);
  }

  /** It fails, and gives none, if the stored ones are not an unbroken chain. */
  async between(battleId: string, after: number, upTo: number): Promise<Entry[]> {
    const rows = await queryPrepared<Entry>(this.database.manager, BETWEEN, [battleId, after, upTo]);
    try {
      const entries = await runInSlices(checked(battleId, after, rows));
      const last = entries.at(-1)?.seq ?? after;
      if (last < upTo) await this.requireNoneAfter(battleId, last);
      return entries;
    } catch (error) {
      if (isCorruption(error)) void this.database.health.suspectDamage(error as Error);
      throw error;
    }
  }

  async latestSeq(battleId: string): Promise<number> {
    const [{ seq }] = await this.database.manager.query<[{ seq: number }]>(
      'SELECT max(seq) AS seq FROM entry WHERE battle_id = $1',
      [battleId],
    );
    return seq;
  }

  /** Whether one of these seats gave the order of this entry, or of a later one. */
  async hasOrderSince(battleId: string, seq: number, seats: string[]): Promise<boolean> {
    const [{ found }] = await this.database.manager.query<[{ found: boolean }]>(
      'SELECT EXISTS (SELECT FROM entry WHERE battle_id = $1 AND seq >= $2 AND seat = ANY($3)) AS found',
      [battleId, seq, seats],
    );
    return found;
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

  /** A run that ends early must end with the log. The next entry may have been stored since it was read. */
  private async requireNoneAfter(battleId: string, last: number): Promise<void> {
    const [{ next }] = await this.database.manager.query<[{ next: number | null }]>(
      'SELECT min(seq) AS next FROM entry WHERE battle_id = $1 AND seq > $2',
      [battleId, last],
    );
    if (next !== null && next > last + 1) throw missingEntry(battleId, last + 1);
  }

  /** If Postgres refuses the group, each goes alone, so that one battle's conflict fails no other. */
  private async commitTogether(appends: BattleAppend[]): Promise<Promise<void>[]> {
    const { manager } = this.database;
    try {
      await writeAppends(manager, appends, this.notices.statement);
      return appends.map(() => Promise.resolve());
    } catch (error) {
      if (appends.length === 1 || !wasRolledBack(error)) throw error;
      return appends.map((append) => writeAppends(manager, [append], this.notices.statement));
    }
  }
}
