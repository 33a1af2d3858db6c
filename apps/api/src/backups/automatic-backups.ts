import {
  freeBytesIn,
  isCorruption,
  isDatabaseDown,
  log,
  postgresDirectoryIn,
  reportFault,
  Settings,
  type Database,
  type Metrics,
  type PlatformOptions,
  type Workers,
} from '@sandtable/server-platform';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { BackupLock } from './backup-lock';
import type { Work } from './connecting';
import { withSnapshot } from './dumping';
import { EndingsFile } from './endings/endings-file';
import { holdsData, type Watch } from './format';
import { onLiveCopy } from './live-copy';
import { requireRoom, rotate } from './disk-space';
import {
  backupsIn,
  nameFor,
  ownerFor,
  prepareBackupFolder,
  backupFolderOf,
  takenAt,
  type StoredBackup,
} from './backup-folder';
import { isDamage, newestSound } from './recovery-advice';
import { abandonedDraftsIn, writeBackup } from './writing';

/** A server that never runs for a whole interval, and never stops cleanly, is backed up all the same. */
const FIRST_WAIT_SECONDS = 60;

function secondsBetween({ backupSeconds = 900 }: PlatformOptions): number {
  return backupSeconds;
}

/** A mistyped folder, or a disk that is not plugged in, would otherwise show only when a backup fails. */
export function checkBackupDir(options: PlatformOptions): void {
  if (secondsBetween(options) === 0 || !(options.backupDir || options.databaseUrl)) return;
  try {
    prepareBackupFolder(options);
  } catch (err) {
    // A Postgres server may be backed up by other means, from a machine with no disk to write on.
    if (options.backupDir) throw err;
    log.error({ err }, 'No automatic backups can be taken. Set BACKUP_DIR to a folder that can be written.');
  }
}

/** Backs up the database now and then, and when the server stops, if anything has changed. */
export class AutomaticBackups {
  private readonly backupFolder: string;
  private readonly seconds: number;
  private readonly keep: number;
  private readonly reserveBytes: number;
  /** Only on a Postgres server. */
  private readonly turn: BackupLock | undefined;
  private readonly endings: EndingsFile;
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;
  /** The number of the next transaction, when the database was last found to be backed up. */
  private savedUpTo: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly options: PlatformOptions,
  ) {
    this.backupFolder = backupFolderOf(options);
    this.seconds = secondsBetween(options);
    this.keep = options.backupKeep ?? 5;
    this.reserveBytes = new Settings(options).quotas.reserve;
    this.endings = new EndingsFile(database, options);
    this.turn = database.server && new BackupLock(database.server);
  }

  async start(metrics: Metrics, workers: Workers): Promise<void> {
    if (this.seconds === 0) return;
    metrics.gauge(
      'last_backup_timestamp_seconds',
      'When the newest automatic backup was taken.',
      async () => {
        const [newest] = await this.ownBackups();
        return newest ? takenAt(newest) / 1000 : 0;
      },
    );
    const [newest] = await backupsIn(this.backupFolder);
    if (newest && newest.owner !== ownerFor(this.database.installation))
      log.warn(
        { file: newest.file },
        'The newest backup is of other data than this. If data is missing, restore it.',
      );
    this.endings.start();
    this.running = this.repeat(workers);
  }

  /** Call it once nothing else writes, and before the database closes. */
  async stop(): Promise<void> {
    if (!this.running) return;
    this.stopping.abort();
    await this.endings.stop();
    await this.running;
    await this.ifChanged((manager) => this.save(manager, {}));
    await this.turn?.giveUp();
  }

  private async repeat(workers: Workers): Promise<void> {
    const { signal } = this.stopping;
    let seconds = Math.min(FIRST_WAIT_SECONDS, this.seconds);
    while (await sleep(seconds * 1000, true, { signal }).catch(() => false)) {
      await this.ifChanged((manager) =>
        this.turn ? this.save(manager, { signal }) : this.saveCopy(workers, signal),
      );
      seconds = this.seconds;
    }
  }

  private async ifChanged(backUp: Work<void>): Promise<void> {
    const attempt: Work<void> = async (manager) => {
      const [{ next }] = await manager.query<[{ next: string }]>(
        'SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS next',
      );
      if (next === this.savedUpTo) return;
      prepareBackupFolder(this.options);
      await this.rotate();
      await backUp(manager);
      this.savedUpTo = next;
    };
    try {
      await (this.turn ? this.turn.take(attempt) : attempt(this.database.manager));
    } catch (err) {
      if ((err as Error).name === 'AbortError') return;
      if (isDatabaseDown(err)) return reportFault(err);
      log.error({ err }, 'The automatic backup failed.');
      if (this.turn ? isCorruption(err) : isDamage(err))
        await this.database.health.suspectDamage(err as Error);
    }
  }

  private async saveCopy(workers: Workers, signal: AbortSignal): Promise<void> {
    // The copy's Postgres takes as much memory as two of their threads.
    await workers.untilLull(signal);
    // It leaves little log to copy and replay.
    await this.database.manager.query('CHECKPOINT');
    const directory = postgresDirectoryIn(this.options.dataDir);
    const [{ bytes }] = await this.database.manager.query<[{ bytes: number }]>(
      'SELECT pg_database_size(current_database())::float8 AS bytes',
    );
    requireRoom(this.options.dataDir, this.reserveBytes, bytes);
    await onLiveCopy({ directory, scratch: `${directory}.copy`, signal }, (copy) =>
      this.save(copy, { signal }),
    );
  }

  private save(manager: EntityManager, { signal }: Watch): Promise<void> {
    return withSnapshot(manager, async (contents) => {
      if (!contents || !holdsData(contents.header)) return;
      const unlessSameAs = (await newestSound((await this.ownBackups()).slice(0, 1)))?.fingerprint;
      const file = join(this.backupFolder, nameFor('auto', contents.header));
      const onProgress = (): void => requireRoom(this.backupFolder, this.reserveBytes);
      if (!(await writeBackup(file, contents, { signal, onProgress, unlessSameAs }))) return;
      log.info({ file }, 'The database is backed up.');
      await this.rotate(file);
    });
  }

  /** The backup just written stays even if the clock has been put back, and it seems an old one. */
  private async rotate(written?: string): Promise<void> {
    for (const draft of await abandonedDraftsIn(this.backupFolder)) await rm(draft, { force: true });
    const roomBytes = freeBytesIn(this.backupFolder) - this.reserveBytes;
    // Before a backup, older ones go only if the disk is short: the newest may turn out to be spoilt.
    if (!written && roomBytes > 0) return;
    const kept = await rotate(await this.ownBackups(), { keep: this.keep, roomBytes, spared: written });
    if (kept < this.keep)
      log.warn({ folder: this.backupFolder }, 'The disk is short of room, so fewer backups are kept.');
  }

  /** Those of other data are never touched: they may be all that is left of a database that was lost. */
  private async ownBackups(): Promise<StoredBackup[]> {
    const owner = ownerFor(this.database.installation);
    return (await backupsIn(this.backupFolder)).filter((backup) => backup.owner === owner);
  }
}
