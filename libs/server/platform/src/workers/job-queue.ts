import { groupBy } from '@sandtable/battle';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cache } from '../cache/cache';
import { RequestError } from '../errors/request-error';

/** Whose turn a job uses up. */
export interface Share {
  /** Widest first, such as an address and then a person. Time is shared out evenly at each level. */
  owners: readonly string[];
  /** No person is waiting for it. */
  isBackground?: boolean;
}

export interface QueueLimits {
  /** How many jobs may be waiting or running. */
  jobs: number;
  /** One, unless it is given. */
  atOnce?: number;
  /** Rests as long as it has worked, so that its jobs get at most half of something that all requests need. */
  rests?: boolean;
}

interface Waiting {
  /** The share's owners, each prefixed with those before it. */
  owners: string[];
  isBackground: boolean;
  since: number;
  run(): Promise<void>;
  turnAway(): void;
}

/** A background job goes behind all that come this long after it, and so is never put off for ever. */
const BACKGROUND_DELAY_MS = 5000;
const WORK_BETWEEN_RESTS_MS = 5;
/** A job that took longer was mostly waiting, for a database that was away, say. */
const LONGEST_REST_MS = 250;

export function stopping(): RequestError {
  return new RequestError(503, 'stopping', 'The server is stopping. Try again soon.', { retryAfter: 5 });
}

/** Whether a job was turned away through no fault of its own, so that trying it later may well work. */
export function wasTurnedAway(error: unknown): boolean {
  return error instanceof RequestError && ['busy', 'stopping'].includes(error.code);
}

/** The newest job of the owner who has the most. On a tie it is the newest of all. */
function greediest(jobs: Waiting[], level = 0): Waiting | undefined {
  if (!jobs.some(({ owners }) => level < owners.length)) return jobs.at(-1);
  const groups = [...groupBy(jobs.toReversed(), ({ owners }) => owners[level]).values()];
  const largest = groups.reduce((most, group) => (group.length > most.length ? group : most));
  return greediest(largest.toReversed(), level + 1);
}

/**
 * Runs jobs in fair turns. When a job ends, its owner goes behind all who are waiting, and behind all who
 * come within as long again as it took. When the queue is full, whoever has the most in it loses a place.
 */
export class JobQueue {
  protected isClosed = false;
  private readonly waiting: Waiting[] = [];
  private readonly nextTurns = new Cache<number>('turns');
  private underWay = 0;
  private runners = 0;
  private workedMs = 0;
  private lastEnded = 0;

  constructor(private readonly queueLimits: QueueLimits) {}

  /** The jobs that are waiting or running. */
  get length(): number {
    return this.waiting.length + this.underWay;
  }

  /** `what` names the job in an error. */
  inTurn<Value>(what: string, share: Share, work: () => Value | Promise<Value>): Promise<Value> {
    const { jobs, atOnce = 1 } = this.queueLimits;
    const attempt = async (): Promise<Value> => (this.isClosed ? Promise.reject(stopping()) : work());
    return new Promise((resolve, reject) => {
      this.waiting.push({
        owners: share.owners.map((_, level) => share.owners.slice(0, level + 1).join(' ')),
        isBackground: share.isBackground ?? false,
        since: performance.now(),
        run: () =>
          attempt()
            .finally(() => this.underWay--)
            .then(resolve, reject),
        turnAway: () => {
          const message = `${what} cannot start, since ${jobs} jobs are ahead of it. Try again soon.`;
          reject(new RequestError(503, 'busy', message, { retryAfter: 5 }));
        },
      });
      if (this.length > jobs) this.take(greediest(this.waiting))?.turnAway();
      if (this.runners < atOnce) void this.runAll();
    });
  }

  /** Turns away every job that has not begun. */
  async close(): Promise<void> {
    this.isClosed = true;
  }

  private take(job: Waiting | undefined): Waiting | undefined {
    if (job) this.waiting.splice(this.waiting.indexOf(job), 1);
    return job;
  }

  private turnsOf({ owners, since, isBackground }: Waiting): number[] {
    const delay = isBackground ? BACKGROUND_DELAY_MS : 0;
    return owners.map((owner) => Math.max(since, this.nextTurns.get(owner) ?? 0) + delay);
  }

  private next(): Waiting | undefined {
    let best: { job: Waiting; turns: number[] } | undefined;
    for (const job of this.waiting) {
      const turns = this.turnsOf(job);
      const lead = turns.map((turn, level) => turn - (best?.turns[level] ?? turn)).find(Boolean) ?? 0;
      if (!best || lead < 0) best = { job, turns };
    }
    return this.take(best?.job);
  }

  private async runAll(): Promise<void> {
    this.runners++;
    for (let job = this.next(); job; job = this.next()) {
      const began = performance.now();
      this.underWay++;
      await job.run();
      const ended = performance.now();
      for (const owner of job.owners) this.nextTurns.set(owner, ended + (ended - began));
      if (this.queueLimits.rests && !this.isClosed) await this.rest(began, ended);
    }
    this.runners--;
  }

  private async rest(began: number, ended: number): Promise<void> {
    this.workedMs = Math.max(0, this.workedMs - (began - this.lastEnded)) + (ended - began);
    this.lastEnded = ended;
    if (this.workedMs > WORK_BETWEEN_RESTS_MS) await sleep(Math.min(this.workedMs, LONGEST_REST_MS));
  }
}
