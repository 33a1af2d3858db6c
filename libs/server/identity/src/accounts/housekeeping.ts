import { Injectable } from '@nestjs/common';
import { HOUR_MS } from '@sandtable/battle';
import { Database, Repeater } from '@sandtable/server-platform';
import { TOKEN_LIMITS } from '../tokens/limits';
import { deleteExpiredCredentials } from '../credentials/credential-store';

/** Deletes the sessions, tokens, links and counts of guesses that have expired. */
@Injectable()
export class Housekeeping {
  private repeater: Repeater | undefined;

  constructor(private readonly database: Database) {}

  start(): void {
    this.repeater = new Repeater(async () => {
      const { manager } = this.database;
      for (const table of ['one_time_link', 'throttle']) {
        await manager.query(`DELETE FROM ${table} WHERE expires_at < now()`);
      }
      await deleteExpiredCredentials(manager, TOKEN_LIMITS.keptDays);
    }, HOUR_MS);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
  }
}
