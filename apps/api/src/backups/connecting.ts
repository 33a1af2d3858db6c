import {
  EmbeddedPostgres,
  placeOf,
  saveMemory,
  serverConfigFor,
  sourceFor,
  unusableDatabase,
  type DatabasePlace,
  type ThreadOptions,
} from '@sandtable/server-platform';
import type { PoolConfig } from 'pg';
import type { EntityManager } from 'typeorm';
import { DATABASE_SCHEMA } from '../open-database';

export type Work<Result> = (manager: EntityManager) => Promise<Result>;

/** Unlike `Database`, this migrates nothing. */
async function connected<Result>(pool: PoolConfig, work: Work<Result>): Promise<Result> {
  const source = await sourceFor(pool, DATABASE_SCHEMA).initialize();
  try {
    return await work(source.manager);
  } finally {
    await source.destroy();
  }
}

export async function onServer<Result>(databaseUrl: string, work: Work<Result>): Promise<Result> {
  return connected({ ...(await serverConfigFor(databaseUrl)), max: 1 }, work);
}

export async function onEmbedded<Result>(
  directory: string,
  work: Work<Result>,
  options?: ThreadOptions,
): Promise<Result> {
  saveMemory();
  const embedded = await EmbeddedPostgres.open(directory, options);
  try {
    return await connected(embedded.pool, work);
  } finally {
    await embedded.close();
  }
}

export function inWords({ databaseUrl, dataDir }: DatabasePlace): string {
  return databaseUrl ? `the database at ${placeOf(databaseUrl)}` : `the data directory ${dataDir}`;
}

/** For `catch`: an error from the driver or from Postgres does not say which database it is about. */
export function namingThe({ databaseUrl, dataDir }: DatabasePlace): (error: Error) => never {
  return (error) => {
    // Sandtable's own messages are sentences; Postgres's and the driver's have no full stop.
    if (error.message.endsWith('.')) throw error;
    throw unusableDatabase(databaseUrl ? `at ${placeOf(databaseUrl)}` : `in ${dataDir}`, error);
  };
}
