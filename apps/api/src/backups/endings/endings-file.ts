// A copy of the table `ending` beside the backups, one row to a line, for when the database is lost.
import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reportFault } from '../../common/faults';
import { Repeater } from '../../common/repeater';
import type { Database } from '../../database/database';
import type { ServerOptions } from '../../settings';
import { cannot } from '../file-failure';
import { ownerFor, prepareShelf, shelfOf } from '../shelf';
import { syncFolder } from '../writing';
import { endingSchema, endingsIn, type Ending } from './ending';

const TICK_MS = 1000;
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

/** Forces each new ending to the file. Every process does, since each may have a folder of its own. */
export class EndingsFile {
  private written: Set<string> | undefined;
  private since = 0;
  private isFailing = false;
  private repeater: Repeater | undefined;

  constructor(
    private readonly database: Database,
    private readonly options: ServerOptions,
  ) {}

  start(): void {
    this.repeater = new Repeater(() => this.tryToCatchUp(), TICK_MS);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
    await this.tryToCatchUp();
  }

  /** A folder that cannot be written is reported once, and not every second. */
  private async tryToCatchUp(): Promise<void> {
    try {
      await this.catchUp();
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) reportFault(error);
      this.isFailing = true;
    }
  }

  private async catchUp(): Promise<void> {
    const file = endingsFileIn(shelfOf(this.options), this.database.installation);
    const written = (this.written ??= new Set((await readEndings(file))?.map(nameOf)));
    const { manager } = this.database;
    const [{ now }] = await manager.query<[{ now: number }]>(
      'SELECT (extract(epoch FROM now()) * 1000000)::float8 AS now',
    );
    const recent = await endingsIn(manager, this.since);
    const lines = recent.filter((each) => !written.has(nameOf(each))).map((each) => JSON.stringify(each));
    if (lines.length > 0) {
      const folder = prepareShelf(this.options);
      await appendFile(file, `\n${lines.join('\n')}`, { mode: 0o600, flush: true }).catch(
        cannot('write', file),
      );
      await syncFolder(folder);
    }
    this.written = new Set(recent.map(nameOf));
    this.since = now - OVERLAP_MICROSECONDS;
  }
}
