import type { Rates } from '@sandtable/server-platform/testing';
import { ServerProcess, type Sandbox } from '@sandtable/test-kit';
import { QUICK_HASH, UNLIMITED_QUOTAS, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import type { Postgres } from '../harness/postgres';

/** For each of the server's threads. docs/contribute/drills.md states it. */
export const HEAP_MEGABYTES = 512;

export interface CappedServer {
  server: ServerProcess;
  databaseUrl: string;
}

/** A server on a new database, with a small heap, quick passwords, no webhooks or quotas, and by default no limit on rates. */
export async function cappedServer(
  sandbox: Sandbox,
  postgres: Postgres,
  rates: Partial<Rates> = {},
): Promise<CappedServer> {
  const url = new URL(await postgres.newDatabase());
  const server = await ServerProcess.start(sandbox, {
    databaseUrl: url.href,
    nodeArgs: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    tuning: {
      ...UNLIMITED_QUOTAS,
      webhooks: false,
      rates: { ...UNLIMITED_RATES, ...rates },
      passwordCost: QUICK_HASH,
    },
  });
  return { server, databaseUrl: url.href };
}

/** What it has logged as errors since this was last asked. */
export function newErrorsOf(server: ServerProcess): string[] {
  const lines = server.loggedErrors().map((line) => line.replace(/file:[^()]*\//g, '').slice(0, 700));
  server.child.output = '';
  return lines;
}
