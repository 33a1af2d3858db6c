// A copy of the table `ending` beside the backups, one row to a line, for when the database is lost.
import { afterNotice, Repeater, reportFault, type Database } from '@sandtable/server-platform';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ServerOptions } from '../../server-options';
import { cannot } from '../file-failure';
import { ownerFor, prepareBackupFolder, backupFolderOf } from '../backup-folder';
import { replaceFile, syncFolder } from '../writing';
import { endingSchema, endingsIn, stillNeeded, type Ending } from './ending';

/** What the database says, on the connection that records an ending. A pooler passes that on, unlike a NOTIFY. */
const ENDING_NOTICE = 'sandtable: ending';
/** Between looks for other processes' endings, and between rewritings of the file. */
const TICK_MS = 60_000;
/** An ending shows only once its transaction has committed, so each look overlaps the last by this much. */
const OVERLAP_MICROSECONDS = 300_000_000;

export function endingsFileIn(folder: string, installation: string): string {
  return join(folder, `endings-${ownerFor(installation)}.jsonl`);
}

/** Nothing, if there is no such file. A line that a power cut has torn is passed over. */
export async function readEndings(file: string): Promise<Ending[] | undefined> {
  const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' || error.code === 'ENOTDIR' ? undefined : cannot('read', file)(error),
  );
  return text?.split('\n').flatMap((line) => {
    try {
      return line ? [endingSchema.parse(JSON.parse(line))] : [];
    } catch {
      return [];
    }
  });
}

function nameOf({ table_name, key, kind, at }: Ending): string {
  return JSON.stringify([table_name, key, kind, at]);
}

function linesOf(endings: Ending[]): string {
  return endings.map((each) => `\n${JSON.stringify(each)}`).join('');
}

/** Forces each new ending to the file. Every process does, since each may have a folder of its own. */
export class EndingsFile {
  private written: Set<string> | undefined;
  private since = 0;
  private isTidy = false;
  private isFailing = false;
  private isLookWaiting = false;
  private isStopped = false;
  private work = Promise.resolve();
  private repeater: Repeater | undefined;

  constructor(
    private readonly database: Database,
    private readonly options: ServerOptions,
  ) {}

  private get file(): string {
    return endingsFileIn(backupFolderOf(this.options), this.database.installation);
  }

  start(): void {
    afterNotice(this.database.pool, ENDING_NOTICE, () => this.lookSoon());
    this.repeater = new Repeater(() => this.inTurn(() => this.tidy()), TICK_MS);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.repeater?.stop();
    await this.inTurn(() => this.tidy());
  }

  private lookSoon(): void {
    if (this.isLookWaiting || this.isStopped) return;
    this.isLookWaiting = true;
    void this.inTurn(() => {
      this.isLookWaiting = false;
      return this.catchUp();
    });
  }

  /** A folder that cannot be written is reported once, and not at every attempt. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    return (this.work = this.work.then(task).then(
      () => void (this.isFailing = false),
      (error: unknown) => {
        if (!this.isFailing) reportFault(error);
        this.isFailing = true;
      },
    ));
  }

  private async catchUp(): Promise<void> {
    const { file } = this;
    const written = (this.written ??= new Set((await readEndings(file))?.map(nameOf)));
    const { manager } = this.database;
    const [{ now }] = await manager.query<[{ now: number }]>(
      'SELECT (extract(epoch FROM now()) * 1000000)::float8 AS now',
    );
    const recent = await endingsIn(manager, this.since);
    const lines = linesOf(recent.filter((each) => !written.has(nameOf(each))));
    if (lines) {
      this.isTidy = false;
      const folder = prepareBackupFolder(this.options);
      await appendFile(file, lines, { mode: 0o600, flush: true }).catch(cannot('write', file));
      await syncFolder(folder);
    }
    this.written = new Set(recent.map(nameOf));
    this.since = now - OVERLAP_MICROSECONDS;
  }

  /** Catches up, and drops the lines that no restore needs, with the secrets in them. */
  private async tidy(): Promise<void> {
    await this.catchUp();
    if (this.isTidy) return;
    const all = (await readEndings(this.file)) ?? [];
    const needed = stillNeeded(all);
    if (needed.length < all.length)
      await replaceFile(this.file, (draft) =>
        writeFile(draft, linesOf(needed), { mode: 0o600, flush: true }).then(() => true),
      );
    this.isTidy = true;
    // Another process may have added to the file that has just been replaced.
    await this.catchUp();
  }
}
