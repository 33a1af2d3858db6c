import type { Ruleset } from '@sandtable/battle';
import type { ThreadLimits } from './thread-queue';

/** Each has a thread of its own, so that a long import keeps no bot or organiser waiting. docs/contribute/workers.md states these. */
export const THREADS = {
  // The first five stop a job themselves. These times are for a thread that does not.
  bots: { jobs: 1000, seconds: 30, heapMegabytes: 512, pauseSeconds: 10 },
  search: { jobs: 1000, seconds: 30, heapMegabytes: 512, pauseSeconds: 10 },
  coach: { jobs: 32, seconds: 60, heapMegabytes: 1024 },
  quickRules: { jobs: 32, seconds: 30, heapMegabytes: 512 },
  slowRules: { jobs: 16, seconds: 60, heapMegabytes: 512 },
  competitions: { jobs: 200, seconds: 120, heapMegabytes: 512 },
  readers: { jobs: 200, seconds: 60, heapMegabytes: 512 },
  reports: { jobs: 200, seconds: 300, heapMegabytes: 1024 },
  imports: { jobs: 20, seconds: 600, heapMegabytes: 1024 },
} satisfies Record<string, ThreadLimits>;

export type ThreadName = keyof typeof THREADS;

/** Every thread loads the file that defines a job, so nothing that it imports may load NestJS or TypeORM. */
export interface Job<Input = never, Output = unknown> {
  name: string;
  thread: ThreadName;
  /** Begins a sentence about it. */
  what: string;
  /** Its input and output are copied between threads, so they hold no function, symbol or instance of a class. */
  work: (input: Input, rulesets: readonly Ruleset[]) => Output | Promise<Output>;
}

/** The app must list it too, in `JOBS`. */
export function defineJob<Input, Output>(
  name: string,
  thread: ThreadName,
  what: string,
  work: Job<Input, Output>['work'],
): Job<Input, Output> {
  return { name, thread, what, work };
}

/** What is sent to a thread. */
export interface Task {
  name: string;
  input: unknown;
}

export async function perform(
  { name, input }: Task,
  jobs: readonly Job[],
  rulesets: readonly Ruleset[],
): Promise<unknown> {
  const job = jobs.find((each) => each.name === name);
  if (!job) throw new Error(`The app lists no job called ${name}.`);
  return job.work(input as never, rulesets);
}

export function rulesetIn(rulesets: readonly Ruleset[], id: string): Ruleset {
  const ruleset = rulesets.find((each) => each.id === id);
  if (!ruleset) throw new Error(`There is no ruleset ${id}.`);
  return ruleset;
}
