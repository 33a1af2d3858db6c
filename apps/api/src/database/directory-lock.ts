import { mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';

interface Owner {
  pid: number;
  host: string;
  bootedAt: number;
}

const STALE_MS = 4000;
const heldHere = new Set<string>();

function thisProcess(): Owner {
  return { pid: process.pid, host: hostname(), bootedAt: Date.now() - uptime() * 1000 };
}

/** A suspended server stops refreshing its lock, but will write again when it wakes. */
async function hasLivingOwner(ownerFile: string): Promise<boolean> {
  try {
    const owner = JSON.parse(await readFile(ownerFile, 'utf8')) as Owner;
    const { pid, host, bootedAt } = thisProcess();
    const isNeighbour =
      owner.pid !== pid && owner.host === host && Math.abs(owner.bootedAt - bootedAt) < 30_000;
    return isNeighbour && process.kill(owner.pid, 0);
  } catch {
    return false;
  }
}

export class DirectoryInUse extends Error {}

async function takeLock(wanted: string): Promise<() => Promise<void>> {
  await mkdir(wanted, { recursive: true, mode: 0o700 });
  const directory = await realpath(wanted);
  const ownerFile = join(directory, 'owner.json');
  const inUse = new DirectoryInUse(
    `Another Sandtable is using ${wanted}. Stop it, or choose another data directory.`,
  );
  if ((await hasLivingOwner(ownerFile)) || heldHere.has(directory)) throw inUse;

  const release = await lock(directory, {
    lockfilePath: join(directory, 'lock'),
    stale: STALE_MS,
    update: STALE_MS / 4,
    retries: { retries: 24, factor: 1, minTimeout: STALE_MS / 16 },
    onCompromised: () => {
      throw new Error(`The lock on ${wanted} was taken away. Sandtable stops, so as not to damage its data.`);
    },
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED' ? inUse : error;
  });
  heldHere.add(directory);
  await writeFile(ownerFile, JSON.stringify(thisProcess()));

  return async () => {
    await rm(ownerFile, { force: true });
    await release();
    heldHere.delete(directory);
  };
}

/** Two processes on one embedded database lose rows. A lock that a crash left behind lapses in a few seconds. */
export function lockDirectory(dataDir: string): Promise<() => Promise<void>> {
  return takeLock(dataDir).catch((error: NodeJS.ErrnoException) => {
    throw error.code ? new Error(`The data directory ${dataDir} cannot be used (${error.message}).`) : error;
  });
}
