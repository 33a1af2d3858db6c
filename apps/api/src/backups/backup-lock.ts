import { sourceFor } from '@sandtable/server-platform';
import type { ClientConfig } from 'pg';
import type { EntityManager } from 'typeorm';

const BACKUP_LOCK = 0x53616e42;

/**
 * Of the processes on a Postgres server, one takes the backups: the one whose connection holds a lock. That connection
 * is apart from the pool, and also reads the backup. When it ends, another process takes over.
 */
export class BackupLock {
  private readonly source;

  constructor(server: ClientConfig) {
    this.source = sourceFor({ ...server, max: 1, idleTimeoutMillis: 0 });
  }

  /** Does nothing unless the turn is this process's. One that fails gives it up, since another may fare better. */
  async take(backUp: (manager: EntityManager) => Promise<void>): Promise<void> {
    if (!this.source.isInitialized) await this.source.initialize();
    try {
      const [{ held }] = await this.source.query<[{ held: boolean }]>(
        'SELECT pg_try_advisory_lock($1) AS held',
        [BACKUP_LOCK],
      );
      await (held ? backUp(this.source.manager) : this.giveUp());
    } catch (error) {
      await this.giveUp();
      throw error;
    }
  }

  async giveUp(): Promise<void> {
    if (this.source.isInitialized) await this.source.destroy();
  }
}
