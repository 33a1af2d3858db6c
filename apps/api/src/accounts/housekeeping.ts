import { Injectable } from '@nestjs/common';
import { Repeater } from '../common/repeater';
import { Database } from '../database/database';

const HOUR_MS = 3_600_000;

/** Deletes the sessions, links and counts of guesses that have expired. */
@Injectable()
export class Housekeeping {
  private repeater: Repeater | undefined;

  constructor(private readonly database: Database) {}

  start(): void {
    this.repeater = new Repeater(async () => {
      for (const table of ['credential', 'one_time_link', 'throttle']) {
        await this.database.manager.query(`DELETE FROM ${table} WHERE expires_at < now()`);
      }
    }, HOUR_MS);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
  }
}
