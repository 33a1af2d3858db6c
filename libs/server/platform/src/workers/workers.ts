import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Background } from '../concurrency/background';
import { Metrics } from '../metrics/metrics';
import { SERVER_OPTIONS, Settings } from '../settings/settings';
import type { Share } from './job-queue';
import { THREADS, perform, type Job, type ThreadName, type Task } from './jobs';
import { makeRoomFor, untilLull } from './make-room';
import { ThreadQueue } from './thread-queue';

export interface WorkerOptions {
  jobs: readonly Job[];
  /** The threads' bundle. Without one, jobs take turns on the main thread. */
  workerScript?: URL;
}

/** Does heavy work in other threads, so that it holds up nobody's orders. Never wait for it in a transaction. */
@Injectable()
export class Workers implements Background, OnModuleDestroy {
  private readonly threads = Object.fromEntries(
    Object.entries(THREADS).map(([name, limits]) => [name, new ThreadQueue(limits)]),
  ) as Record<ThreadName, ThreadQueue>;

  constructor(
    private readonly settings: Settings,
    metrics: Metrics,
    @Inject(SERVER_OPTIONS) private readonly options: WorkerOptions,
  ) {
    metrics.gauge('jobs_queued', 'Jobs that are waiting for a worker thread, or running in one.', () =>
      Object.values(this.threads).reduce((sum, { length }) => sum + length, 0),
    );
  }

  start(): void {}

  /** The rules and the coach stop at once, having stored nothing. The other threads' requests are given time to end. */
  async stop(): Promise<void> {
    const { bots, search, coach, quickRules, slowRules } = this.threads;
    await Promise.all([bots, search, coach, quickRules, slowRules].map((thread) => thread.close()));
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(Object.values(this.threads).map((thread) => thread.close()));
  }

  untilLull(signal: AbortSignal): Promise<void> {
    return untilLull(Object.values(this.threads), signal);
  }

  run<Input, Output>(job: Job<Input, Output>, share: Share, input: NoInfer<Input>): Promise<Output> {
    return this.runWith(job, share, () => input);
  }

  /** Gathers the input only when the job's turn has come, so that a long queue holds little memory. */
  runWith<Input, Output>(
    job: Job<Input, Output>,
    share: Share,
    gather: () => NoInfer<Input> | Promise<NoInfer<Input>>,
  ): Promise<Output> {
    const { name, thread, what } = job;
    return this.threads[thread].inTurn(what, share, async (): Promise<Output> => {
      const task: Task = { name, input: await gather() };
      const { workerScript: script, jobs } = this.options;
      if (!script) return (await perform(task, jobs, this.settings.rulesets)) as Output;
      await makeRoomFor(this.threads[thread], Object.values(this.threads));
      return this.threads[thread].inThread(what, script, task);
    });
  }
}
