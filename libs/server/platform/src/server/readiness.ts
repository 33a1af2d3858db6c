import { Injectable } from '@nestjs/common';
import { finishesWithin } from '../concurrency/deadline';
import { RequestError } from '../errors/request-error';
import { Database } from '../database/database';
import { storageErrorOf } from '../errors/database-errors';

const PATIENCE_MS = 2000;

function notReady(code: string, message: string): RequestError {
  return new RequestError(503, code, message, { retryAfter: 1 });
}

/** Whether this process should be sent requests. */
@Injectable()
export class Readiness {
  isStopping = false;
  /** Checks that overlap share one query, so that they cannot fill the pool. */
  private probe: Promise<RequestError | undefined> | undefined;

  constructor(private readonly database: Database) {}

  /** Throws a 503 that says why not. */
  async require(): Promise<void> {
    if (this.isStopping) throw notReady('stopping', 'The server is stopping.');
    const problem = await this.databaseProblem();
    if (problem) throw problem;
  }

  async isDatabaseUp(): Promise<boolean> {
    return !(await this.databaseProblem());
  }

  private databaseProblem(): Promise<RequestError | undefined> {
    const down = notReady('database-down', 'The database is not answering.');
    return (this.probe ??= finishesWithin(PATIENCE_MS, this.database.health.probe())
      .then(
        (finished) => (finished ? undefined : down),
        (error: unknown) => storageErrorOf(error) ?? down,
      )
      .finally(() => (this.probe = undefined)));
  }
}
