import pg from 'pg';
import { DataSource, type EntityManager } from 'typeorm';
import { reportFault } from '../common/faults';
import { EmbeddedPostgres } from './embedded-postgres';
import { ENTITIES, MIGRATIONS } from './tables';

const MIGRATION_LOCK = 0x53616e64;

function sourceFor(extra: pg.PoolConfig): DataSource {
  return new DataSource({
    ...{ type: 'postgres', driver: pg, extra, installExtensions: false },
    ...{ entities: ENTITIES, migrations: MIGRATIONS, poolErrorHandler: reportFault },
  });
}

async function migrate(source: DataSource): Promise<void> {
  await source.runMigrations({ transaction: 'all' });
  const applied = await source.query<unknown[]>('SELECT name FROM migrations');
  if (applied.length > MIGRATIONS.length) throw new Error('a newer Sandtable has used it; upgrade this one');
}

/** Processes that start together take turns. */
async function migrateAlone(source: DataSource): Promise<void> {
  const holder = source.createQueryRunner();
  try {
    await holder.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await migrate(source);
    await holder.query('SELECT pg_advisory_unlock($1)', [MIGRATION_LOCK]);
  } finally {
    await holder.release();
  }
}

/** Without the password. */
function placeOf(databaseUrl: string): string {
  const url = /^postgres(ql)?:\/\//.test(databaseUrl) ? databaseUrl : undefined;
  if (!url) throw new Error('The database URL must be like postgres://user:password@host/database.');
  return url.replace(/^[^/]*\/\/(.*@)?/, '').replace(/\?.*/, '');
}

/** One migrated Postgres: a server, or the embedded one. */
export class Database {
  /** Tells this database from any other. */
  installation = '';

  private constructor(
    private readonly source: DataSource,
    /** How to open a connection of one's own. The embedded database has only the pool's. */
    readonly server: pg.ClientConfig | undefined,
    private readonly embedded?: EmbeddedPostgres,
  ) {}

  static async open({ databaseUrl, dataDir }: { databaseUrl?: string; dataDir: string }): Promise<Database> {
    if (databaseUrl) {
      const place = placeOf(databaseUrl);
      const server = { connectionString: databaseUrl, connectionTimeoutMillis: 5000, keepAlive: true };
      return new Database(sourceFor({ ...server, max: 10 }), server).prepare(`at ${place}`);
    }
    const embedded = await EmbeddedPostgres.start(dataDir);
    // One connection, kept for good: PGlite has a single session. The rest keeps PG* variables out.
    const pool = { max: 1, idleTimeoutMillis: 0, user: 'postgres', database: 'postgres', ssl: false };
    const source = sourceFor({ ...pool, stream: () => embedded.connect() });
    return new Database(source, undefined, embedded).prepare(`in ${dataDir}`);
  }

  /** Inside a transaction use only that transaction's manager: the embedded database would deadlock. */
  get manager(): EntityManager {
    return this.source.manager;
  }

  async close(): Promise<void> {
    if (this.source.isInitialized) await this.source.destroy();
    await this.embedded?.close();
  }

  private async prepare(where: string): Promise<this> {
    try {
      await this.source.initialize();
      await (this.embedded ? migrate(this.source) : migrateAlone(this.source));
      const [{ id }] = await this.source.query<[{ id: string }]>('SELECT id FROM installation');
      this.installation = id;
      return this;
    } catch (cause) {
      await this.close();
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new Error(`The database ${where} cannot be used (${message || code}).`, { cause });
    }
  }
}
