import { setTimeout as sleep } from 'node:timers/promises';
import { reportFault } from '../logging/faults';

/** Runs a task now, and again a while after each run, until it is stopped. */
export class Repeater {
  private readonly stopping = new AbortController();
  private readonly finished: Promise<void>;

  constructor(task: () => Promise<void>, pauseMs: number) {
    this.finished = this.loop(task, pauseMs);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.finished;
  }

  private async loop(task: () => Promise<void>, pauseMs: number): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await task().catch(reportFault);
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }
}
