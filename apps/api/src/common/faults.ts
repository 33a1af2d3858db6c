import { Logger } from '@nestjs/common';
import { isDatabaseDown } from '../database/errors';

const logger = new Logger('Sandtable');
const QUIET_MS = 30_000;
let lastOutageReport = 0;

/** Logs what should not happen. It logs no request, so no secret. */
export function reportFault(error: unknown): void {
  if (!isDatabaseDown(error)) {
    logger.error((error as Error | undefined)?.stack ?? String(error));
  } else if (Date.now() - lastOutageReport > QUIET_MS) {
    lastOutageReport = Date.now();
    logger.warn('The database is not answering. Sandtable keeps trying.');
  }
}
