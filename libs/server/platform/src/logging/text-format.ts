import type { LoggedError } from './redaction';

export interface LogLine {
  level: string;
  time: string;
  msg?: string;
  err?: LoggedError;
  [field: string]: unknown;
}

function errorLines({ type, message, stack, cause }: LoggedError, lead = ''): string[] {
  return [
    `  ${lead}${type}: ${message}`,
    ...(stack?.split('\n') ?? []),
    ...(cause ? errorLines(cause, 'Caused by ') : []),
  ];
}

/** For a person at a terminal, in local time. Control characters would let a message forge a line. */
export function asText({ level, time, msg = '', err, ...fields }: LogLine): string {
  const details = Object.entries(fields).map(
    ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const head = [new Date(time).toTimeString().slice(0, 8), level.toUpperCase().padEnd(5), msg, ...details];
  return [head.join(' '), ...(err ? errorLines(err) : [])]
    .map((line) => line.replace(/\p{Cc}/gu, ' '))
    .join('\n');
}
