import type pg from 'pg';
import type { DataSource } from 'typeorm';
import { reportFault } from '../logging/faults';
import type { EmbeddedPostgres } from './embedded-postgres';
import { isCorruption, isDatabaseDown, isDiskFull } from '../errors/database-errors';
import { checkPages } from './page-check';

const QUIET_MS = 60_000;

/** About 2 MB. Postgres does not say how much room it has, and a small write may fit in a page that is there. */
const TRIAL_WRITE = `CREATE TEMPORARY TABLE room ON COMMIT DROP AS SELECT repeat('x', 1000) FROM generate_series(1, 2000)`;

/** Notices a full disk and damaged data, whichever query meets them. */
export class DatabaseHealth {
  /** Called at most once a minute. */
  onDamage: ((error: Error) => Promise<void>) | undefined;
  private wasFull = false;
  private damageMetAt = -Infinity;

  constructor(
    private readonly source: DataSource,
    private readonly embedded: EmbeddedPostgres | undefined,
  ) {}

  watch(pool: pg.Pool): void {
    const watched = new WeakSet<pg.PoolClient>();
    pool.on('acquire', (client) => {
      if (watched.has(client)) return;
      watched.add(client);
      client.connection.on('errorMessage', (error: pg.DatabaseError) => {
        this.wasFull ||= isDiskFull(error);
        if (isCorruption(error)) void this.suspectDamage(error);
      });
    });
  }

  /** Fails as a request would, unless the database answers and has room. */
  async probe(): Promise<void> {
    await this.embedded?.requireRoom();
    await this.source.query(this.wasFull ? TRIAL_WRITE : 'SELECT 1').catch((error: unknown) => {
      // A role that may not make the trial must not keep the server unready for good.
      if (!this.wasFull || isDatabaseDown(error) || isCorruption(error)) throw error;
    });
    this.wasFull = false;
  }

  /** If the embedded database's pages are damaged, it takes no more queries: a restore would lose what they stored. */
  async suspectDamage(error: Error): Promise<void> {
    if (performance.now() - this.damageMetAt < QUIET_MS) return;
    this.damageMetAt = performance.now();
    if (this.embedded)
      await this.source.transaction(checkPages).catch((found: Error) => {
        if (isCorruption(found)) this.embedded?.refuse(found);
        else reportFault(found);
      });
    await this.onDamage?.(error).catch(reportFault);
  }
}
