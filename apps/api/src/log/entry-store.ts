import { Injectable } from '@nestjs/common';
import type { Entry } from '@sandtable/battle';
import pg from 'pg';
import type { EntityManager } from 'typeorm';
import { Batcher } from '../common/batcher';
import { Database } from '../database/database';
import { isDatabaseDown } from '../database/errors';
import { queryPrepared } from '../database/prepared';
import { writeAppends, type Append, type BattleAppend } from './append';

const COLUMNS = `seq, seat, at::float8 AS at, "order", answers, draws, events, waiting_for AS "waitingFor", salt, hash`;

/** After any other error the statement may have been committed. */
function wasRolledBack(error: unknown): boolean {
  return error instanceof pg.DatabaseError && !isDatabaseDown(error);
}

/** The log's rows. A second entry with the same number, or the same request, breaks a unique key. */
@Injectable()
export class EntryStore {
  private readonly groups = new Batcher((appends: BattleAppend[]) => this.commitTogether(appends));

  constructor(private readonly database: Database) {}

  /** Without a transaction's manager, it shares a commit with other battles' appends, and ends after that. */
  append(battleId: string, append: Append, manager?: EntityManager): Promise<void> {
    const job = { battleId, ...append };
    return manager ? writeAppends(manager, [job]) : this.groups.run(job);
  }

  between(battleId: string, after: number, upTo: number): Promise<Entry[]> {
    return queryPrepared(
      this.database.manager,
      `SELECT ${COLUMNS} FROM entry WHERE battle_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`,
      [battleId, after, upTo],
    );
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

  /** If Postgres refuses the group, each goes alone, so that one battle's conflict fails no other. */
  private async commitTogether(appends: BattleAppend[]): Promise<Promise<void>[]> {
    const { manager } = this.database;
    try {
      await writeAppends(manager, appends);
      return appends.map(() => Promise.resolve());
    } catch (error) {
      if (appends.length === 1 || !wasRolledBack(error)) throw error;
      return appends.map((append) => writeAppends(manager, [append]));
    }
  }
}
