import type { LoggerService } from '@nestjs/common';
import { log } from './log';

/** Nest's warnings and errors, without its account of every route that it maps. */
export const NEST_LOGGER: LoggerService = {
  log: () => undefined,
  warn: (message: unknown) => log.warn(String(message)),
  error: (error: unknown) => log.error({ err: error }, 'Something failed.'),
};
