import { postgresDirectoryIn, type DatabasePlace } from '@sandtable/server-platform';
import { constants, existsSync } from 'node:fs';
import { access, mkdtemp, realpath, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inWords, namingThe, onServer, type Work } from './connecting';
import { withSnapshot } from './dumping';
import { cannot } from './file-failure';
import { BackupFailure, type Header, type Watch } from './format';
import { onLiveCopy } from './live-copy';
import { readHeader } from './reading';
import { withRecoveryAdvice } from './recovery-advice';
import { writeBackup } from './writing';

/** The backup that is there already, if any. Anything else that would be lost is refused. */
async function replaceable(file: string): Promise<Header | undefined> {
  const facts = await stat(file).catch(() => undefined);
  if (facts?.isDirectory()) throw new BackupFailure(`${file} is a folder. Name a file in it.`);
  await access(dirname(file), constants.W_OK).catch(cannot('write', file));
  if (!facts || (facts.isFile() && facts.size === 0)) return undefined;
  return readHeader(file).catch(() => {
    throw new BackupFailure(
      `${file} exists, and is not a backup that this Sandtable can read. Choose another name.`,
    );
  });
}

async function onCopy<Result>(dataDir: string, watch: Watch, work: Work<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'sandtable-backup-')).catch(cannot('write in', tmpdir()));
  try {
    const directory = postgresDirectoryIn(dataDir);
    return await onLiveCopy({ directory, scratch: join(folder, 'postgres'), ...watch }, work);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Writes everything to a file. It changes nothing in the database, and a server may be using that meanwhile. */
export async function backUp(file: string, place: DatabasePlace, watch: Watch = {}): Promise<Header> {
  const target = await realpath(file).catch(() => file);
  const replaced = await replaceable(target);
  const nothing = new BackupFailure(
    `There is nothing to back up: Sandtable has never used ${inWords(place)}.`,
  );
  if (!place.databaseUrl && !existsSync(postgresDirectoryIn(place.dataDir))) throw nothing;

  const save: Work<Header> = (manager) =>
    withSnapshot(manager, async (contents) => {
      if (!contents) throw nothing;
      // Somebody on a new computer may well type `backup` for `restore`.
      if (replaced && replaced.installation !== contents.header.installation)
        throw new BackupFailure(`${file} is a backup of another Sandtable's data. Choose another name.`);
      await writeBackup(target, contents, watch);
      return contents.header;
    });
  const saving = place.databaseUrl ? onServer(place.databaseUrl, save) : onCopy(place.dataDir, watch, save);
  return saving.catch(namingThe(place)).catch(withRecoveryAdvice(place));
}
