import { accessSync, constants, mkdirSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import type { Database } from '../database/database';
import { postgresDirectoryIn } from '../database/embedded-postgres';
import { log } from '../logging/log';
import type { Metrics } from '../metrics/metrics';
import type { ServerOptions } from '../settings';
import { withSnapshot } from './dumping';
import { cannot } from './file-failure';
import { holdsData, type Watch } from './format';
import { onLiveCopy } from './live-copy';
import { backupsOn, nameFor, ownerFor, shelfOf, surplusOf, takenAt, type Shelved } from './shelf';
import { isDamage, newestSound, wayOut } from './way-out';
import { abandonedDraftsIn, writeBackup } from './writing';

/** A server that never runs for a whole interval, and never stops cleanly, is backed up all the same. */
const FIRST_WAIT_SECONDS = 60;

/** 0 when none are taken. */
function secondsBetween({ databaseUrl, backupSeconds = 900 }: ServerOptions): number {
  return databaseUrl ? 0 : backupSeconds;
}

/** A mistyped folder, or a disk that is not plugged in, would otherwise show only when a backup fails. */
export function checkBackupDir(options: ServerOptions): void {
  if (!options.backupDir || secondsBetween(options) === 0) return;
  const shelf = shelfOf(options);
  try {
    mkdirSync(shelf, { recursive: true, mode: 0o700 });
    accessSync(shelf, constants.W_OK);
  } catch (error) {
    cannot('write in BACKUP_DIR,', shelf)(error);
  }
}

/** Backs up the embedded database now and then, and when the server stops, if anything has changed. */
export class AutomaticBackups {
  private readonly shelf: string;
  private readonly seconds: number;
  private readonly keep: number;
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;
  /** The number of the next transaction, when the database was last found to be backed up. */
  private savedUpTo: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly options: ServerOptions,
  ) {
    this.shelf = shelfOf(options);
    this.seconds = secondsBetween(options);
    this.keep = options.backupKeep ?? 5;
  }

  async start(metrics: Metrics): Promise<void> {
    if (this.seconds === 0) return;
    metrics.gauge(
      'last_backup_timestamp_seconds',
      'When the newest automatic backup was taken.',
      async () => {
        const [newest] = await this.ownBackups();
        return newest ? takenAt(newest) / 1000 : 0;
      },
    );
    const [newest] = await backupsOn(this.shelf);
    if (newest && newest.owner !== ownerFor(this.database.installation))
      log.warn(
        { file: newest.file },
        'The newest backup is of other data than this. If data is missing, restore it.',
      );
    this.running = this.repeat();
  }

  /** Call it once nothing else writes, and before the database closes. */
  async stop(): Promise<void> {
    if (!this.running) return;
    this.stopping.abort();
    await this.running;
    await this.ifChanged(() => this.save(this.database.manager, {}));
  }

  private async repeat(): Promise<void> {
    const { signal } = this.stopping;
    let seconds = Math.min(FIRST_WAIT_SECONDS, this.seconds);
    while (await sleep(seconds * 1000, true, { signal }).catch(() => false)) {
      await this.ifChanged(() => this.saveCopy(signal));
      seconds = this.seconds;
    }
  }

  private async ifChanged(backUp: () => Promise<void>): Promise<void> {
    try {
      const [{ next }] = await this.database.manager.query<[{ next: string }]>(
        'SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS next',
      );
      if (next !== this.savedUpTo) await backUp();
      this.savedUpTo = next;
    } catch (err) {
      if ((err as Error).name === 'AbortError') return;
      log.error({ err }, 'The automatic backup failed.');
      if (isDamage(err)) log.error(`The database is damaged. Stop Sandtable. ${await wayOut(this.options)}`);
    }
  }

  private async saveCopy(signal: AbortSignal): Promise<void> {
    // It leaves little log to copy and replay.
    await this.database.manager.query('CHECKPOINT');
    const directory = postgresDirectoryIn(this.options.dataDir);
    await onLiveCopy({ directory, scratch: `${directory}.copy`, signal }, (copy) =>
      this.save(copy, { signal }),
    );
  }

  private save(manager: EntityManager, watch: Watch): Promise<void> {
    return withSnapshot(manager, async (contents) => {
      if (!contents || !holdsData(contents.header)) return;
      await mkdir(this.shelf, { recursive: true, mode: 0o700 });
      const unlessSameAs = (await newestSound((await this.ownBackups()).slice(0, 1)))?.fingerprint;
      const file = join(this.shelf, nameFor('auto', contents.header));
      if (!(await writeBackup(file, contents, { ...watch, unlessSameAs }))) return;
      log.info({ file }, 'The database is backed up.');
      await this.rotate(file);
    });
  }

  /** The backup just written stays even if the clock has been put back, and it seems an old one. */
  private async rotate(written: string): Promise<void> {
    const surplus = surplusOf(await this.ownBackups(), this.keep).map(({ file }) => file);
    for (const file of [...surplus, ...(await abandonedDraftsIn(this.shelf))])
      if (file !== written) await rm(file, { force: true });
  }

  /** Those of other data are never touched: they may be all that is left of a database that was lost. */
  private async ownBackups(): Promise<Shelved[]> {
    const owner = ownerFor(this.database.installation);
    return (await backupsOn(this.shelf)).filter((backup) => backup.owner === owner);
  }
}
