import { Injectable } from '@nestjs/common';
import { finishesWithin } from '../common/deadline';
import { RequestError } from '../common/request-error';
import { Database } from '../database/database';

const PATIENCE_MS = 2000;

function notReady(code: string, message: string): RequestError {
  return new RequestError(503, code, message, { retryAfter: 1 });
}

/** Whether this process should be sent requests. */
@Injectable()
export class Readiness {
  isStopping = false;
  /** Checks that overlap share one query, so that they cannot fill the pool. */
  private probe: Promise<boolean> | undefined;

  constructor(private readonly database: Database) {}

  /** Throws a 503 that says why not. */
  async require(): Promise<void> {
    if (this.isStopping) throw notReady('stopping', 'The server is stopping.');
    if (!(await this.isDatabaseUp())) throw notReady('database-down', 'The database is not answering.');
  }

  isDatabaseUp(): Promise<boolean> {
    return (this.probe ??= finishesWithin(PATIENCE_MS, this.database.manager.query('SELECT 1'))
      .catch(() => false)
      .finally(() => (this.probe = undefined)));
  }
}
