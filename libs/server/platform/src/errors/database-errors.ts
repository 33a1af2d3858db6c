import { RequestError } from './request-error';

interface DriverError {
  code?: string;
  message?: string;
  constraint?: string;
  syscall?: string;
  cause?: unknown;
}

/** With Postgres's own code for it. */
export class DiskFull extends Error {
  readonly code = '53100';

  constructor(directory: string) {
    super(`The disk that holds ${directory} is full. Make room on it.`);
  }
}

export function isDiskFull(error: unknown): boolean {
  return (error as DriverError | undefined)?.code === '53100';
}

/** With Postgres's own code for it. */
export class DamagedData extends Error {
  readonly code = 'XX001';

  constructor(what: string) {
    super(`The database is damaged: ${what}.`);
  }
}

/** Damage to a table or an index, whether Postgres or Sandtable found it. */
export function isCorruption(error: unknown): boolean {
  const { code, cause } = (error ?? {}) as DriverError;
  return code === 'XX001' || code === 'XX002' || (cause !== undefined && isCorruption(cause));
}

// Socket errors, then Postgres's classes for connections, shutdown, a full disk and too many clients.
const DOWN_CODES = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN|08|57P0|53[13]00)/;
const DOWN_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|^timeout expired|not queryable|already released/;

export function isDatabaseDown(error: unknown): boolean {
  const { code, message, syscall } = (error ?? {}) as DriverError;
  // A stopped server's Unix socket is simply missing, so any failure to connect counts.
  return syscall === 'connect' || DOWN_CODES.test(String(code)) || DOWN_MESSAGES.test(String(message));
}

/** What a client is told of a full disk, or of damage. */
export function storageErrorOf(error: unknown): RequestError | undefined {
  if (isDiskFull(error))
    return new RequestError(503, 'disk-full', "The server's disk is full. Try again when it has room.", {
      retryAfter: 5,
    });
  if (isCorruption(error))
    return new RequestError(
      503,
      'database-damaged',
      "The server's database is damaged. Its log says how to restore it.",
      { retryAfter: 60 },
    );
  return undefined;
}

/** An argument that no schema checks, such as a key or an id, can bring one as far as a statement. */
export function isNulInText(error: unknown): boolean {
  return (error as DriverError | undefined)?.code === '22021';
}

/** The name of the unique constraint that a write ran into, if that is why it failed. */
export function brokenUniqueness(error: unknown): string | undefined {
  const { code, constraint } = (error ?? {}) as DriverError;
  return code === '23505' ? constraint : undefined;
}
