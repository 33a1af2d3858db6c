import type { ThreadQueue } from './thread-queue';

/** Each thread holds about 50 MB. One whose jobs come in quick succession stays, since starting again is slow. */
const KEPT_THREADS = { count: 3, leastIdleMs: 200 };

/** Ends the threads that have been idle longest, until few enough are left with the one that is `wanted`. */
export async function makeRoomFor(
  wanted: ThreadQueue,
  queues: ThreadQueue[],
  { count, leastIdleMs } = KEPT_THREADS,
): Promise<void> {
  const spare = queues
    .filter((queue) => queue !== wanted && queue.hasThread)
    .sort((a, b) => a.idleMs - b.idleMs)
    .slice(count - 1)
    .filter(({ idleMs }) => idleMs > leastIdleMs);
  await Promise.all(spare.map((queue) => queue.endThread()));
}
