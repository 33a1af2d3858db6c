import { RequestError } from '../common/request-error';

export function stopping(): RequestError {
  return new RequestError(503, 'stopping', 'The server is stopping. Try again soon.', { retryAfter: 5 });
}

/** Whether a job was turned away through no fault of its own, so that trying it later may well work. */
export function wasTurnedAway(error: unknown): boolean {
  return error instanceof RequestError && ['busy', 'stopping'].includes(error.code);
}

/** Runs jobs one after another, and refuses any past so many. */
export class JobQueue {
  /** The jobs that are waiting or running. */
  length = 0;
  protected isClosed = false;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly longest: number) {}

  /** `what` names the job in an error. */
  async inTurn<Value>(what: string, work: () => Promise<Value>): Promise<Value> {
    if (this.length >= this.longest) {
      const message = `${what} cannot start, since ${this.length} jobs are ahead of it. Try again soon.`;
      throw new RequestError(503, 'busy', message, { retryAfter: 5 });
    }
    this.length++;
    const result = this.last.then(() => (this.isClosed ? Promise.reject(stopping()) : work()));
    const leave = (): void => void this.length--;
    this.last = result.then(leave, leave);
    return result;
  }
}
