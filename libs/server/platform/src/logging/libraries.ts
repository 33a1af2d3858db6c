import { log } from './log';

const ignore = (): void => undefined;

/** For Nest and Apollo: their warnings and errors, without their account of every route that they map. */
export const LIBRARY_LOGGER = {
  debug: ignore,
  log: ignore,
  info: ignore,
  warn: (warning: unknown): void => log.warn({ err: warning }, 'A library gave a warning.'),
  error: (error: unknown): void => log.error({ err: error }, 'Something failed.'),
};
