import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import { reportFault } from '../logging/faults';
import { RequestError } from '../errors/request-error';
import { JobQueue, stopping, type QueueLimits } from './job-queue';

export interface ThreadLimits extends Pick<QueueLimits, 'jobs'> {
  /** For one job, from when the thread gets it. */
  seconds: number;
  heapMegabytes: number;
  /** For a thread whose jobs come steadily, as a battle's moves do: a gap this short does not make it spare. */
  pauseSeconds?: number;
}

/** How a job ended in its thread. Anything else that comes back means that the thread itself was lost. */
export type Outcome<Value> = { value: Value } | { error: unknown };

const IDLE_MS = 5 * 60_000;
/** V8's own 48 would be more than all else that an ordinary job needs. */
const YOUNG_MEGABYTES = 6;

export function overdue(what: string, seconds: number): RequestError {
  const message = `${what} took longer than the limit of ${seconds} seconds, and was stopped.`;
  return new RequestError(503, 'overdue', message);
}

/** Whether a job passed its time or its heap, as it would again. */
export function overran(error: unknown): boolean {
  return error instanceof RequestError && ['overdue', 'too-large'].includes(error.code);
}

/** A queue with one thread, which is started when needed and ended when it has long been idle. */
export class ThreadQueue extends JobQueue {
  private pool: Piscina | undefined;
  private running: AbortController | undefined;
  private lastAnswered = 0;

  constructor(private readonly limits: ThreadLimits) {
    super(limits);
  }

  get hasThread(): boolean {
    return Boolean(this.pool?.threads.length);
  }

  /** How long it has had no job. */
  get idleMs(): number {
    return this.length > 0 ? 0 : performance.now() - this.lastAnswered;
  }

  get isBetweenJobs(): boolean {
    return this.idleMs < (this.limits.pauseSeconds ?? 0) * 1000;
  }

  /** Call it in turn. The script's default export takes the task, and answers with an `Outcome`. */
  async inThread<Value>(what: string, script: URL, task: unknown): Promise<Value> {
    if (this.isClosed) throw stopping();
    const { signal } = (this.running = new AbortController());
    const { seconds } = this.limits;
    const timer = setTimeout(() => this.running?.abort(overdue(what, seconds)), seconds * 1000);
    const outcome: Outcome<Value> = await (this.pool ??= this.newPool(script))
      .run(task, { signal })
      .catch((error: unknown) => ({ error: this.lossOf(what, signal.aborted ? signal.reason : error) }));
    clearTimeout(timer);
    this.lastAnswered = performance.now();
    if ('error' in outcome) throw outcome.error;
    return outcome.value;
  }

  /** Call it only while it is idle. The next job starts another thread. */
  async endThread(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }

  /** Ends the thread, and turns away every job that has not ended. */
  override async close(): Promise<void> {
    await super.close();
    await this.endThread();
  }

  private newPool(script: URL): Piscina {
    const pool = new Piscina({
      filename: fileURLToPath(script),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: {
        maxOldGenerationSizeMb: this.limits.heapMegabytes,
        maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
      },
    });
    // A thread that fails as it starts has no task yet, and piscina would leave the task waiting.
    return pool.on('error', (error) => this.running?.abort(error));
  }

  private lossOf(what: string, cause: unknown): RequestError {
    if (this.isClosed) return stopping();
    reportFault(cause);
    if (cause instanceof RequestError) return cause;
    if ((cause as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') {
      const limit = `the limit of ${this.limits.heapMegabytes.toLocaleString('en')} MB`;
      return new RequestError(413, 'too-large', `${what} needed more memory than ${limit}, and was stopped.`);
    }
    return new RequestError(
      500,
      'internal',
      `${what} failed, since its thread ended. The server's log says why.`,
    );
  }
}
