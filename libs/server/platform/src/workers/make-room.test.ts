import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeRoomFor, untilLull } from './make-room';
import { ThreadQueue } from './thread-queue';

const script = pathToFileURL(join(__dirname, 'testing', 'unruly-thread.mjs'));
const share = { owners: ['somebody'] };
const newQueue = (pauseSeconds = 0) =>
  new ThreadQueue({ jobs: 3, seconds: 60, heapMegabytes: 32, pauseSeconds });
const threadOf = (queue: ThreadQueue) =>
  queue.inTurn('The job', share, () => queue.inThread<number>('The job', script, 'answers'));

test('the thread that has been idle longest makes room, unless it has a job, and comes back when needed', async () => {
  const [oldest, older, newest, wanted] = [newQueue(), newQueue(), newQueue(), newQueue()];
  const queues = [oldest, older, newest, wanted];
  const makeRoom = async (count: number, leastIdleMs = 0) => {
    await makeRoomFor(wanted, queues, { count, leastIdleMs });
    return [oldest, older, newest].map(({ hasThread }) => hasThread);
  };
  try {
    const first = await threadOf(oldest);
    await threadOf(older);
    await threadOf(newest);
    expect(await makeRoom(1, Infinity)).toEqual([true, true, true]);
    expect(await makeRoom(3)).toEqual([false, true, true]);
    expect(await older.inTurn('The job', share, () => makeRoom(1))).toEqual([false, true, false]);
    expect(await threadOf(oldest)).toBeGreaterThan(first);
  } finally {
    await Promise.all(queues.map((queue) => queue.close()));
  }
});

test('a thread with steady work is not ended between its jobs, and one that was used since goes instead', async () => {
  const [steady, occasional] = [newQueue(600), newQueue()];
  const queues = [steady, occasional];
  try {
    await threadOf(steady);
    await threadOf(occasional);
    for (const count of [2, 1]) {
      await makeRoomFor(undefined, queues, { count, leastIdleMs: 0 });
      expect(queues.map(({ hasThread }) => hasThread)).toEqual([true, false]);
    }
  } finally {
    await Promise.all(queues.map((queue) => queue.close()));
  }
});

test('a lull is waited for while two threads work, but not for ever, and it leaves one thread', async () => {
  const [first, second] = [newQueue(), newQueue()];
  const queues = [first, second];
  const { signal } = new AbortController();
  const whileBothWork = (work: () => Promise<void>) =>
    first.inTurn('The job', share, () => second.inTurn('The job', share, work));
  try {
    await Promise.all(queues.map(threadOf));
    await expect(whileBothWork(() => untilLull(queues, AbortSignal.abort()))).rejects.toThrow('aborted');
    await whileBothWork(() => untilLull(queues, signal, { lookMs: 1, looks: 2 }));
    expect(queues.map(({ hasThread }) => hasThread)).toEqual([true, true]);
    await first.inTurn('The job', share, () => untilLull(queues, signal, { lookMs: 20, looks: Infinity }));
    expect(queues.map(({ hasThread }) => hasThread)).toEqual([true, false]);
  } finally {
    await Promise.all(queues.map((queue) => queue.close()));
  }
});
