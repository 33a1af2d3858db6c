import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '@sandtable/battle';
import type { Background } from '../concurrency/background';
import { Repeater } from '../concurrency/repeater';
import { Database } from './database';

// A fifth is autovacuum's share too. Its floor of 50 rows would keep the one connection busy for too little.
const WORN_TABLES = `SELECT relid::regclass::text AS name FROM pg_stat_user_tables WHERE n_dead_tup > 1000 + n_live_tup / 5`;

// Its counts of changes start again with each run, so growth goes by the pages that were last recorded.
// A small table is left out: a plan made for its few rows would be kept while it grew.
const UNKNOWN_TABLES = `SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON oid = relid,
    LATERAL (SELECT pg_relation_size(relid) / current_setting('block_size')::int AS pages) AS size
  WHERE pages >= 8 AND (pages > 1.5 * relpages OR n_mod_since_analyze > 1000 + reltuples / 2
    OR reltuples <> 0 AND NOT EXISTS (SELECT FROM pg_statistic WHERE starelid = relid))`;

/**
 * The embedded database has no autovacuum. The room of its deleted rows would never be used again, and with no
 * statistics it would sort all of a club's rows to give one page of them.
 */
@Injectable()
export class Vacuuming implements Background {
  private repeater: Repeater | undefined;

  constructor(private readonly database: Database) {}

  start(): void {
    if (this.database.server) return;
    this.repeater = new Repeater(async () => {
      await this.analyseGrownTables();
      await this.vacuumWornTables();
      // On a server, autovacuum has a prepared statement planned again when its tables have grown.
      await this.database.manager.query('DISCARD PLANS');
    }, MINUTE_MS);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
  }

  /** Gives their names. */
  async analyseGrownTables(): Promise<string[]> {
    const { manager } = this.database;
    const names = (await manager.query<{ name: string }[]>(UNKNOWN_TABLES)).map(({ name }) => name);
    // It samples 3,000 rows and not 30,000, since orders wait meanwhile.
    for (const name of names)
      await manager.transaction((one) =>
        one.query(`SET LOCAL default_statistics_target = 10; ANALYZE ${name}`),
      );
    return names;
  }

  async vacuumWornTables(): Promise<void> {
    const { manager } = this.database;
    for (const { name } of await manager.query<{ name: string }[]>(WORN_TABLES))
      await manager.query(`VACUUM (TRUNCATE false) ${name}`);
  }
}
