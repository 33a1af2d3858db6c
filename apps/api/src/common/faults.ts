import { isDatabaseDown } from '../database/errors';
import { log } from '../logging/log';

const QUIET_MS = 30_000;
let lastOutageReport = 0;

/** Logs what should not happen. */
export function reportFault(error: unknown): void {
  if (!isDatabaseDown(error)) {
    log.error({ err: error }, 'Something failed.');
  } else if (Date.now() - lastOutageReport > QUIET_MS) {
    lastOutageReport = Date.now();
    log.warn('The database is not answering. Sandtable keeps trying.');
  }
}
