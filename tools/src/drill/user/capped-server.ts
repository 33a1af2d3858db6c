import { QUICK_HASH, UNLIMITED_QUOTAS, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import type { Rates } from '../../../../libs/server/platform/src/common/limits';
import type { Ground } from '../harness/ground';
import type { Postgres } from '../harness/postgres';
import { Server } from '../harness/server';

/** For each of the server's threads. docs/drills.md states it. */
export const HEAP_MEGABYTES = 512;

export interface CappedServer {
  server: Server;
  databaseUrl: string;
}

/** A server on a new database, with a small heap, quick passwords, no webhooks or quotas, and by default no limit on rates. */
export async function cappedServer(
  ground: Ground,
  postgres: Postgres,
  rates: Partial<Rates> = {},
): Promise<CappedServer> {
  const url = new URL(await postgres.newDatabase());
  const server = await Server.start(ground, {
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
export function newErrorsOf(server: Server): string[] {
  const lines = server.loggedErrors().map((line) => line.replace(/file:[^()]*\//g, '').slice(0, 700));
  server.child.output = '';
  return lines;
}
