import { isCorruption, isDatabaseDown, isDiskFull } from '../errors/database-errors';
import { log } from './log';

const QUIET_MS = 30_000;
let lastOutageReport = 0;

/** Logs what should not happen. */
export function reportFault(error: unknown): void {
  if (!isDatabaseDown(error) && !isCorruption(error)) {
    log.error({ err: error }, 'Something failed.');
  } else if (Date.now() - lastOutageReport > QUIET_MS) {
    lastOutageReport = Date.now();
    if (isCorruption(error)) log.error({ err: error }, 'Damaged data is not served.');
    else if (isDiskFull(error))
      log.error("The database's disk is full. Sandtable goes on when there is room.");
    else log.warn('The database is not answering. Sandtable keeps trying.');
  }
}
