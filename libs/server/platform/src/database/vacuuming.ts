import { Injectable } from '@nestjs/common';
import type { Background } from '../concurrency/background';
import { Repeater } from '../concurrency/repeater';
import { Database } from './database';

const MINUTE_MS = 60_000;

// A fifth is autovacuum's share too. Its floor of 50 rows would keep the one connection busy for too little.
const WORN_TABLES = `SELECT relid::regclass::text AS name FROM pg_stat_user_tables WHERE n_dead_tup > 1000 + n_live_tup / 5`;

/** The embedded database has no autovacuum, so the room of its deleted rows would never be used again. */
@Injectable()
export class Vacuuming implements Background {
  private repeater: Repeater | undefined;

  constructor(private readonly database: Database) {}

  start(): void {
    if (!this.database.server) this.repeater = new Repeater(() => this.vacuumWornTables(), MINUTE_MS);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
  }

  async vacuumWornTables(): Promise<void> {
    const { manager } = this.database;
    for (const { name } of await manager.query<{ name: string }[]>(WORN_TABLES))
      await manager.query(`VACUUM (TRUNCATE false) ${name}`);
    // On a server, autovacuum has a prepared statement planned again when its tables have grown.
    await manager.query('DISCARD PLANS');
  }
}
