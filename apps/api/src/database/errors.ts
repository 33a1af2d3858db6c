interface DriverError {
  code?: string;
  message?: string;
  constraint?: string;
  syscall?: string;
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

// Socket errors, then Postgres's classes for connections, shutdown, a full disk and too many clients.
const DOWN_CODES = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN|08|57P0|53[13]00)/;
const DOWN_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|^timeout expired|not queryable|already released/;

export function isDatabaseDown(error: unknown): boolean {
  const { code, message, syscall } = (error ?? {}) as DriverError;
  // A stopped server's Unix socket is simply missing, so any failure to connect counts.
  return syscall === 'connect' || DOWN_CODES.test(String(code)) || DOWN_MESSAGES.test(String(message));
}

/** The name of the unique constraint that a write ran into, if that is why it failed. */
export function brokenUniqueness(error: unknown): string | undefined {
  const { code, constraint } = (error ?? {}) as DriverError;
  return code === '23505' ? constraint : undefined;
}
