import pg from 'pg';
import { AbstractLogger, DataSource, type DataSourceOptions, type EntityManager } from 'typeorm';
import { reportFault } from '../logging/faults';
import { DatabaseHealth } from './database-health';
import { EmbeddedPostgres } from './embedded-postgres';
import { DamagedData } from '../errors/database-errors';
import { ConnectionWatchdog } from './connection-watchdog';
import { migrate } from './migrate';
import { checkPages } from './page-check';
import { checkRequirements, setUpSession } from './requirements';
import { serverConfigFor } from './server-config';
import { placeOf, unusableDatabase } from './unusable';

/** A Postgres server if there is a URL, and otherwise the embedded database in the data directory. */
export interface DatabasePlace {
  databaseUrl?: string;
  dataDir: string;
}

export type DatabaseSchema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

/** TypeORM's own loggers print to the console, and a query's parameters with it. Its errors are thrown anyway. */
class Silence extends AbstractLogger {
  protected writeLog(): void {}
}

export function sourceFor(extra: pg.PoolConfig, schema: DatabaseSchema = {}): DataSource {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    extra: { ...extra, onConnect: setUpSession },
    installExtensions: false,
    logger: new Silence(),
    ...schema,
    poolErrorHandler: reportFault,
  });
}

/** One migrated Postgres: a server, or the embedded one. */
export class Database {
  /** Tells this database from any other. */
  installation = '';
  readonly health: DatabaseHealth;

  private constructor(
    private readonly source: DataSource,
    /** How to open a connection of one's own. The embedded database has only the pool's. */
    readonly server: pg.ClientConfig | undefined,
    private readonly embedded?: EmbeddedPostgres,
    private readonly watchdog?: ConnectionWatchdog,
  ) {
    this.health = new DatabaseHealth(source, embedded);
  }

  static async open({ databaseUrl, dataDir }: DatabasePlace, schema: DatabaseSchema): Promise<Database> {
    if (databaseUrl) {
      const place = placeOf(databaseUrl);
      const config = await serverConfigFor(databaseUrl).catch((cause: unknown) => {
        throw unusableDatabase(`at ${place}`, cause);
      });
      const direct = { ...config, application_name: 'sandtable' };
      const watchdog = new ConnectionWatchdog(direct);
      const server = { ...direct, stream: watchdog.newSocket };
      return new Database(sourceFor({ ...server, max: 10 }, schema), server, undefined, watchdog).prepare(
        `at ${place}`,
      );
    }
    const embedded = await EmbeddedPostgres.start(dataDir);
    return new Database(sourceFor(embedded.pool, schema), undefined, embedded).prepare(`in ${dataDir}`);
  }

  /** Inside a transaction use only that transaction's manager: the embedded database would deadlock. */
  get manager(): EntityManager {
    return this.source.manager;
  }

  /** The pool's connections, and how many queries are waiting for one. */
  get pool(): pg.Pool {
    return (this.source.driver as unknown as { master: pg.Pool }).master;
  }

  async close(): Promise<void> {
    if (this.source.isInitialized) await this.source.destroy();
    this.watchdog?.stop();
    await this.embedded?.close();
  }

  private async prepare(where: string): Promise<this> {
    try {
      await this.source.initialize();
      await checkRequirements(this.source);
      await this.source.transaction(checkPages);
      await migrate(this.source);
      const [{ id }] = await this.source.query<[{ id: string }]>('SELECT id FROM installation');
      this.installation = id;
      this.watchdog?.start();
      this.health.watch(this.pool);
      return this;
    } catch (cause) {
      await this.close();
      throw cause instanceof DamagedData ? cause : unusableDatabase(where, cause);
    }
  }
}
