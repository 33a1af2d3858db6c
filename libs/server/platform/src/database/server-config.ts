// Reads a database's URL as psql does. The driver alone verifies certificates in every `sslmode`, and never tries both ways.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { isDatabaseDown } from '../errors/database-errors';

type Tls = ConnectionOptions | false;
type Option = (name: string) => string | undefined;

const TLS_OPTION = /^(ssl(|mode|rootcert|cert|key|password|negotiation)|uselibpqcompat)=/;
const PSQL_FOLDER =
  process.platform === 'win32'
    ? join(process.env['APPDATA'] ?? '', 'postgresql')
    : join(homedir(), '.postgresql');
/** The driver's own `ssl=`, as modes. */
const DRIVER_MODES: Record<string, string> = {
  true: 'verify-full',
  1: 'verify-full',
  'no-verify': 'require',
};

/** The file that an option names, or else psql's usual one, if it exists. */
function fileFor(named: string | undefined, usual: string): string | undefined {
  const file = named ?? join(PSQL_FOLDER, usual);
  return named || existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** The ways to connect, in the order in which psql tries them. */
function attemptsFor(option: Option): Tls[] {
  const usesSystem = option('sslrootcert') === 'system';
  const mode =
    option('sslmode') ?? DRIVER_MODES[option('ssl') ?? ''] ?? (usesSystem ? 'verify-full' : 'prefer');
  if (mode === 'disable') return [false];
  const ca = usesSystem ? undefined : fileFor(option('sslrootcert'), 'root.crt');
  const cert = fileFor(option('sslcert'), 'postgresql.crt');
  const key = cert && fileFor(option('sslkey'), 'postgresql.key');
  const full = { ca, cert, key, passphrase: option('sslpassword') };
  const chain = { ...full, checkServerIdentity: (): undefined => undefined };
  const unverified = { ...full, rejectUnauthorized: false };
  const encrypted = usesSystem ? full : ca ? chain : unverified;
  const attempts = new Map<string, Tls[]>([
    ['allow', [false, encrypted]],
    ['prefer', [encrypted, false]],
    ['require', [encrypted]],
    // A public authority signs for anybody, so its signature says nothing without the name.
    ['verify-ca', [ca ? chain : full]],
    ['verify-full', [full]],
    ['no-verify', [unverified]],
  ]).get(mode);
  if (!attempts) throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full');
  return attempts;
}

async function failureOf(config: pg.ClientConfig): Promise<Error | undefined> {
  const client = new pg.Client(config).on('error', () => undefined);
  const failure = await client.connect().then(
    () => undefined,
    (error: Error) => error,
  );
  void client.end();
  return failure;
}

/** Where `sslmode` leaves the choice of TLS open, one trial decides it for all the process's connections. */
export async function serverConfigFor(databaseUrl: string): Promise<pg.ClientConfig> {
  const [address, query = ''] = databaseUrl.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  const option: Option = (name) => given.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const others = query.split('&').filter((part) => !TLS_OPTION.test(part));
  const plain = {
    connectionString: `${address}?${others.join('&')}`,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    ssl: false,
  };
  if (new pg.Client(plain).host.startsWith('/')) return plain;

  const [first, second] = attemptsFor(option).map((ssl) => ({
    ...plain,
    ssl,
    sslnegotiation: ssl ? option('sslnegotiation') : undefined,
  })) as [pg.ClientConfig, pg.ClientConfig?];
  const failure = second && (await failureOf(first));
  if (!failure) return first;
  if (failure.message.includes('does not support SSL')) return second;
  if (isDatabaseDown(failure) || (await failureOf(second))) throw failure;
  return second;
}
