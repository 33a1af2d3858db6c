import type { Sandbox } from '@sandtable/test-kit';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** A player who has nothing to do with the crowd, and gives 50 orders a second in battles of their own. */
export class Bystander {
  private constructor(private readonly thread: Worker) {}

  static async join(sandbox: Sandbox, url: string): Promise<Bystander> {
    const thread = new Worker(join(sandbox.bundle, 'bystander.mjs'), { workerData: url });
    sandbox.atEnd(() => thread.terminate());
    await once(thread, 'message');
    return new Bystander(thread);
  }

  /** The milliseconds that each order took, of those given during the job. It throws if one was not accepted. */
  async during(job: () => Promise<void>): Promise<number[]> {
    this.thread.postMessage('start');
    const [[times]] = await Promise.all([
      once(this.thread, 'message'),
      job().finally(() => this.thread.postMessage('stop')),
    ]);
    return times as number[];
  }

  async leave(): Promise<void> {
    await this.thread.terminate();
  }
}
