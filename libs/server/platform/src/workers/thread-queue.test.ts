import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { captureLog } from '../logging/testing/capture';
import { ThreadQueue, type ThreadLimits } from './thread-queue';

let log: ReturnType<typeof captureLog>;
let queue: ThreadQueue;
beforeEach(() => void (log = captureLog()));
afterEach(() => queue.close().then(log.stop));

function open(limits: Partial<ThreadLimits> = {}, file = 'unruly-thread.mjs') {
  const script = pathToFileURL(join(__dirname, 'testing', file));
  queue = new ThreadQueue({ jobs: 3, seconds: 60, heapMegabytes: 32, ...limits });
  return (habit: string) =>
    queue.inTurn('The job', { owners: ['somebody'] }, () => queue.inThread<number>('The job', script, habit));
}

test('one thread serves job after job, even after one has thrown', async () => {
  const run = open();
  const thread = await run('answers');
  await expect(run('throws')).rejects.toMatchObject({ message: 'Sample fault' });
  expect(await run('answers')).toBe(thread);
});

test.each([
  ['exits', 500, 'The job failed, since its thread ended.'],
  ['hoards', 413, 'The job needed more memory than the limit of 32 MB'],
])('a job that %s fails alone, and the next gets a new thread', async (habit, status, words) => {
  const run = open();
  const [before, failure, after] = await Promise.all([
    run('answers'),
    run(habit).catch((e) => e),
    run('answers'),
  ]);
  expect(failure).toMatchObject({ status, message: expect.stringContaining(words) });
  expect(after).toBeGreaterThan(before);
  expect(log.lines).toHaveLength(1);
});

test('an overdue job is stopped, and the next gets a new thread and its own time', async () => {
  const run = open();
  const before = await run('answers');
  const timers = jest.spyOn(global, 'setTimeout');
  const [overdue, next] = [run('loops').catch((error) => error), run('answers')];
  await new Promise(setImmediate);
  const alarms = timers.mock.calls.filter(([, wait]) => wait === 60_000);
  timers.mockRestore();
  expect(alarms).toHaveLength(1);
  alarms[0]![0]();
  expect(await overdue).toMatchObject({
    status: 503,
    message: expect.stringContaining('limit of 60 seconds'),
  });
  expect(await next).toBeGreaterThan(before);
});

test('a full queue refuses at once, and closing turns away all that are in it', async () => {
  const run = open();
  await run('answers');
  const queued = ['loops', 'answers', 'answers'].map((habit) => run(habit).catch((error) => error.code));
  await expect(run('answers')).rejects.toMatchObject({ status: 503, code: 'busy' });
  await queue.close();
  expect(await Promise.all(queued)).toEqual(['stopping', 'stopping', 'stopping']);
  expect(log.lines).toEqual([]);
});

test('a thread that cannot start fails its job', async () => {
  await expect(open({}, 'missing.mjs')('answers')).rejects.toMatchObject({ status: 500 });
  expect(log.lines[0]).toContain('missing.mjs');
});
