import { Injectable } from '@nestjs/common';
import { Worker } from 'node:worker_threads';
import type { Background } from '../../common/feature';
import { KeyedQueue } from '../../common/keyed-queue';
import { perform, type InputOf, type OutputOf, type Task } from './heavy-work';

/** Up to so many entrants, games or bytes, the work takes less time than starting a thread. */
const SMALL: Record<Task, number> = {
  pairNextRound: 48,
  ratings: 500,
  forecast: 3000,
  readRoster: 20_000,
  readEntrants: 20_000,
  readResults: 20_000,
};

/** Does heavy work off the main thread, one piece at a time, so that it holds up nobody's orders. */
@Injectable()
export class Workshop implements Background {
  private readonly queue = new KeyedQueue();
  private worker: Worker | undefined;

  /** The build puts it beside the server's own bundle. */
  script(): URL {
    return new URL('pairing-worker.mjs', import.meta.url);
  }

  start(): void {}

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  run<Name extends Task>(task: Name, input: InputOf<Name>, size: number): Promise<OutputOf<Name>> {
    return size <= SMALL[task] ? perform(task, input) : this.queue.run('', () => this.inThread(task, input));
  }

  private inThread<Name extends Task>(task: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    return new Promise((resolve, reject) => {
      this.worker = new Worker(this.script(), { workerData: [task, input], execArgv: [] })
        .once('message', resolve)
        .once('error', reject)
        .once('exit', () => reject(new Error(`The thread for ${task} was stopped.`)));
    });
  }
}
