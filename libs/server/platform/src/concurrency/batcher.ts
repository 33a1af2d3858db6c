interface Waiting<Job, Result> {
  job: Job;
  resolve: (result: Result | Promise<Result>) => void;
  reject: (error: unknown) => void;
}

/** Small enough that the database works on one batch while this process gathers the next. */
const LARGEST_BATCH = 16;

/**
 * Gathers the jobs of one turn of the event loop, so that requests which come together share a statement.
 * It caches nothing: the work on a job always begins after it was asked for.
 */
export class Batcher<Job, Result> {
  private readonly waiting: Waiting<Job, Result>[] = [];

  /** `work` gives a result for each job, in order. One that is a promise can fail without the others. */
  constructor(private readonly work: (jobs: Job[]) => Promise<(Result | Promise<Result>)[]>) {}

  run(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      const count = this.waiting.push({ job, resolve, reject });
      if (count === 1) setImmediate(() => void this.dispatch());
      if (count === LARGEST_BATCH) void this.dispatch();
    });
  }

  private async dispatch(): Promise<void> {
    const batch = this.waiting.splice(0);
    if (batch.length === 0) return;
    try {
      const results = await this.work(batch.map(({ job }) => job));
      batch.forEach(({ resolve }, index) => resolve(results[index] as Result | Promise<Result>));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
