import { Client, signUp } from '@sandtable/test-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import { columns } from '../../../../apps/cli/src/io/terminal';
import { startChild } from '../child';
import type { Comparison } from '../comparison';
import { heavyFiles, runHeavyJobs, type Files, type Watch } from '../hold-ups/heavy-jobs';
import { OrderStream } from '../hold-ups/order-stream';
import type { Sandtable } from '../processes/sandtable';
import { Storage } from '../storage';

const ROUNDS = 2;
const IDLE = 'Idle';
const REST_MS = 500;
const WARMING_MS = 3000;

const FIGURES = {
  '99th percentile': (times: number[]): number =>
    times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1] as number,
  Worst: (times: number[]): number => Math.max(...times),
};

/** The orders' times by job, with a rest before each job. With no URL, the database is the embedded one. */
async function timesOn(databaseUrl: string | undefined, files: Files): Promise<Map<string, number[]>> {
  const server = startChild<Sandtable>('sandtable', databaseUrl);
  const address = { url: await server.call('url') };
  const user = await signUp(address);
  const orders = await OrderStream.open(user);
  await orders.during(() => sleep(WARMING_MS));
  // The jobs take none of the orders' connections.
  const organiser = Object.assign(new Client(address, user.token), { transport: { agent: false } });

  const times = new Map<string, number[]>();
  const record = async (name: string, job: () => Promise<unknown>): Promise<void> =>
    void times.set(name, [...(times.get(name) ?? []), ...(await orders.during(job))]);
  const watch: Watch = async <Answer>(name: string, job: () => Promise<Answer>) => {
    await record(IDLE, () => sleep(REST_MS));
    const answer = job();
    await record(name, () => answer);
    return answer;
  };
  for (let round = 0; round < ROUNDS; round++) await runHeavyJobs(organiser, files, watch);
  await server.stop();
  return times;
}

/** Prints each job's figures, and compares those of the job that held orders up most. */
function compare(database: string, times: Map<string, number[]>): Comparison[] {
  const rows = [...times].map(([name, each]) => [
    name,
    String(each.length),
    ...Object.values(FIGURES).map((figure) => `${figure(each).toFixed(1)} ms`),
  ]);
  console.error(`${columns([[`On ${database}`, 'Orders', ...Object.keys(FIGURES)], ...rows]).join('\n')}\n`);

  return Object.entries(FIGURES).map(([label, figure]) => {
    const baseline = figure(times.get(IDLE) as number[]);
    const ours = Math.max(...[...times].flatMap(([name, each]) => (name === IDLE ? [] : figure(each))));
    const name = `${label} of orders during the heaviest job, on ${database}, against idle`;
    return { name, unit: 'ms', ours, baseline, ratio: ours / baseline, target: ['at most', 10] };
  });
}

export async function holdUps(): Promise<Comparison[]> {
  const files = heavyFiles();
  const storage = await Storage.create();
  await storage.close();
  return [
    ...compare('Postgres', await timesOn(storage.url, files)),
    ...compare('the embedded database', await timesOn(undefined, files)),
  ];
}
