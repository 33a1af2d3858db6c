import { setTimeout as sleep } from 'node:timers/promises';
import { reportFault } from '../logging/faults';

/** Waking costs an idle server more than a poll does. So a pause is cut short to end on a beat that others share. */
function untilBeat(pauseMs: number): number {
  // A timer can fire a millisecond early.
  return pauseMs - (performance.now() % Math.min(pauseMs, 1000)) + 2;
}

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
      await sleep(untilBeat(pauseMs), undefined, { signal }).catch(() => undefined);
    }
  }
}
