import { setTimeout as sleep } from 'node:timers/promises';
import type { ThreadQueue } from './thread-queue';

/** Each thread holds about 50 MB. One whose jobs come in quick succession stays, since starting again is slow. */
const KEPT_THREADS = { count: 3, leastIdleMs: 200 };

/** Ends the threads that have been idle longest, until few enough are left with the one that is `wanted`. */
export async function makeRoomFor(
  wanted: ThreadQueue | undefined,
  queues: ThreadQueue[],
  { count, leastIdleMs } = KEPT_THREADS,
): Promise<void> {
  const spare = queues
    .filter((queue) => queue !== wanted && queue.hasThread)
    .sort((a, b) => Number(b.isBetweenJobs) - Number(a.isBetweenJobs) || a.idleMs - b.idleMs)
    .slice(count - 1)
    .filter(({ idleMs, isBetweenJobs }) => idleMs > leastIdleMs && !isBetweenJobs);
  await Promise.all(spare.map((queue) => queue.endThread()));
}

/** docs/host/backups.md states the longest wait. */
const LULL = { lookMs: 1000, looks: 120 };

/** For work that takes much memory and can wait. It waits a while for all but one thread to be idle, and ends those. */
export async function untilLull(
  queues: ThreadQueue[],
  signal: AbortSignal,
  { lookMs, looks } = LULL,
): Promise<void> {
  const { leastIdleMs } = KEPT_THREADS;
  const working = (): number =>
    queues.filter((queue) => queue.hasThread && queue.idleMs <= leastIdleMs).length;
  for (let look = 0; look < looks && working() > 1; look++) await sleep(lookMs, undefined, { signal });
  await makeRoomFor(undefined, queues, { count: 2, leastIdleMs });
}
