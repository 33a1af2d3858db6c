import { unescape } from 'node:querystring';
import { pino, stdTimeFunctions } from 'pino';
import type { Environment } from '../settings/environment';
import { errorForLog, keepOutOfLog, withoutSecrets } from './redaction';
import { asText, type LogLine } from './text-format';

let format: Environment['logFormat'];

/** Where the finished lines go. Standard output is kept for what a command answers. */
export const logOutput = { write: (line: string): void => void process.stderr.write(line) };

/** Every line passes here, whoever logged it. */
function write(json: string): void {
  const line = withoutSecrets(JSON.parse(json)) as LogLine;
  const isText = format ? format === 'text' : process.stderr.isTTY;
  logOutput.write(`${isText ? asText(line) : JSON.stringify(line)}\n`);
}

/**
 * The process's log: `log.info({ battleId }, 'A fixed sentence.')`, with an error as `err`.
 * Log ids and counts, never what a user sent. What happens for each request is `debug`.
 */
export const log = pino(
  {
    level: 'warn',
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: errorForLog },
  },
  { write },
);

export function configureLog({ logLevel, logFormat, databaseUrl, smtpUrl, metricsToken }: Environment): void {
  log.level = logLevel ?? 'warn';
  format = logFormat;
  const passwords = [databaseUrl, smtpUrl].map((url) => /^[^/]*\/\/[^:]*:(.+)@/.exec(url ?? '')?.[1] ?? '');
  keepOutOfLog(metricsToken, ...passwords, ...passwords.map((password) => unescape(password)));
}

const ignore = (): void => undefined;

/** For Nest and Apollo: their warnings and errors, without their account of every route that they map. */
export const LIBRARY_LOGGER = {
  debug: ignore,
  log: ignore,
  info: ignore,
  warn: (warning: unknown): void => log.warn({ err: warning }, 'A library gave a warning.'),
  error: (error: unknown): void => log.error({ err: error }, 'Something failed.'),
};
