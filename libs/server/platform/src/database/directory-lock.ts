import { mkdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

interface Owner {
  pid: number;
  host: string;
  bootedAt: number;
  /** Only on Linux. */
  start?: string;
}

const STALE_MS = 4000;
const heldHere = new Set<string>();

/** The boot and the tick in which a process began. Its pid may be reused, and a computer with no clock may boot at the same time twice. */
async function startOf(pid: number): Promise<string | undefined> {
  if (process.platform !== 'linux') return undefined;
  const boot = await readFile('/proc/sys/kernel/random/boot_id', 'utf8');
  const status = await readFile(`/proc/${pid}/stat`, 'utf8');
  return `${boot.trim()} ${status.slice(status.lastIndexOf(')')).split(' ')[20]}`;
}

async function thisProcess(): Promise<Owner> {
  const { pid } = process;
  const start = await startOf(pid).catch(() => undefined);
  return { pid, host: hostname(), bootedAt: Date.now() - uptime() * 1000, start };
}

/** A suspended server stops refreshing its lock, but will write again when it wakes. */
async function hasLivingOwner(ownerFile: string): Promise<boolean> {
  try {
    const owner = JSON.parse(await readFile(ownerFile, 'utf8')) as Owner;
    const { pid, host, bootedAt } = await thisProcess();
    if (owner.pid === pid || owner.host !== host) return false;
    if (owner.start) return owner.start === (await startOf(owner.pid));
    return Math.abs(owner.bootedAt - bootedAt) < 30_000 && process.kill(owner.pid, 0);
  } catch {
    return false;
  }
}

/** A power cut can put the clock back, and a lock from the future would not lapse until its time came. */
async function dropIfLeftInFuture(lockfilePath: string): Promise<void> {
  const touchedAt = async (): Promise<number> =>
    (await stat(lockfilePath).catch(() => undefined))?.mtimeMs ?? 0;
  const before = await touchedAt();
  if (before < Date.now() + STALE_MS / 4) return;
  await sleep(STALE_MS);
  if ((await touchedAt()) === before) await rm(lockfilePath, { recursive: true, force: true });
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

  const lockfilePath = join(directory, 'lock');
  await dropIfLeftInFuture(lockfilePath);
  const release = await lock(directory, {
    lockfilePath,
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
  await writeFile(ownerFile, JSON.stringify(await thisProcess()));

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
