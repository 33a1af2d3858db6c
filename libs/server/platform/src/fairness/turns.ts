import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { FairQueue, type Owner } from './fair-queue';

/** The kinds are served in rotation. A lookup is a step that may use the database. */
export type StepKind = 'orders' | 'answers' | 'lookups';

const SLICE_MS = 4;
/** A step that overran its slice is followed by a rest twice as long, for as much of it as orders can use. */
const LONGEST_REST_MS = 150;
/** Time for an order that came during a long step to be read, and for its caller to be looked up. */
const LONG_STEP_MS = 15;
const READING_MS = 3;
const IDENTIFYING_MS = 15;
/** How long a lookup waits for the one before it, when the database has no room. */
const PATIENCE_MS = 2000;
/** Of a Postgres server's ten. The embedded database has one. */
const CONNECTIONS_FOR_LOOKUPS = 8;

/** A tick that is asked for inside a promise job comes after all of them. */
const promiseJobsDone = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve));

/** Shares out the main thread and the database. Between two looks at the network, all who take turns get one slice. */
@Injectable()
export class Turns {
  /** With the requests of players who are still being identified, which may be orders. */
  ordersUnderWay = 0;
  private readonly queues: Record<StepKind, FairQueue<{ owner: Owner; step: () => void }>> = {
    orders: new FairQueue(),
    answers: new FairQueue(),
    lookups: new FairQueue(),
  };
  private readonly rotation: StepKind[] = ['orders', 'answers', 'lookups'];
  private isServing = false;
  private sliceEnd: number | undefined;
  private rest = { from: 0, until: 0, isLong: false };
  private lookupsInSlice = 0;
  private unfinishedLookup: { began: number } | undefined;

  constructor(private readonly database: Database) {}

  /** Whether a step can be taken at once, without `later`. */
  isFree(kind: StepKind): boolean {
    return this.queues[kind].size === 0 && this.hasTime() && this.isOpen(kind);
  }

  later(kind: StepKind, owner: Owner, step: () => void): void {
    this.queues[kind].push(owner, { owner, step });
    this.startServing();
  }

  /** Waits until the database has room, so that an order never finds a line there. Gives what to call at the end. */
  beginLookup(owner: Owner): Promise<() => void> {
    return new Promise((resolve) => {
      const begin = (): void => {
        const lookup = { began: performance.now() };
        this.unfinishedLookup = lookup;
        this.lookupsInSlice++;
        resolve(() => {
          if (this.unfinishedLookup !== lookup) return;
          this.unfinishedLookup = undefined;
          this.restAfter(lookup.began, LONG_STEP_MS);
        });
      };
      if (this.isFree('lookups')) begin();
      else this.later('lookups', owner, begin);
    });
  }

  /** Whether the slice is still running. The first to ask starts it. */
  private hasTime(): boolean {
    const now = performance.now();
    this.startServing();
    return now < (this.sliceEnd ??= now + SLICE_MS);
  }

  private get connectionsWanted(): number {
    const { totalCount, idleCount, waitingCount } = this.database.pool;
    return totalCount - idleCount + waitingCount;
  }

  private isOpen(kind: StepKind): boolean {
    if (kind === 'orders') return true;
    const now = performance.now();
    if (this.isResting(now)) return false;
    if (kind === 'answers' || !this.unfinishedLookup) return true;
    // One that has only just begun may not have reached the pool.
    const hasRoom =
      this.connectionsWanted + this.lookupsInSlice < (this.database.server ? CONNECTIONS_FOR_LOOKUPS : 1);
    return hasRoom || now > this.unfinishedLookup.began + PATIENCE_MS;
  }

  private isResting(now: number): boolean {
    const { from, until, isLong } = this.rest;
    if (now >= until) return false;
    if (this.ordersUnderWay > 0) return true;
    return isLong && now < from + (this.connectionsWanted > 0 ? IDENTIFYING_MS : READING_MS);
  }

  private restAfter(began: number, leastMs = SLICE_MS): void {
    const now = performance.now();
    const ms = now - began;
    const until = now + Math.min(2 * ms, LONGEST_REST_MS);
    if (ms > leastMs && until > this.rest.until) this.rest = { from: now, until, isLong: ms > LONG_STEP_MS };
  }

  private startServing(): void {
    if (this.isServing) return;
    this.isServing = true;
    setImmediate(() => void this.serve());
  }

  /** Says whether there was a step to take. */
  private async takeStep(): Promise<boolean> {
    const kind = this.rotation.find((each) => this.queues[each].size > 0 && this.isOpen(each));
    const next = kind && this.queues[kind].shift();
    if (!next) return false;
    this.rotation.push(...this.rotation.splice(this.rotation.indexOf(kind), 1));
    const began = performance.now();
    await Promise.resolve().then(next.step).then(promiseJobsDone);
    this.queues[kind].charge(next.owner, performance.now() - began);
    this.restAfter(began);
    return true;
  }

  private async serve(): Promise<void> {
    this.sliceEnd = performance.now() + SLICE_MS;
    this.lookupsInSlice = 0;
    if (await this.takeStep()) {
      while (this.hasTime() && (await this.takeStep()));
      return void setImmediate(() => void this.serve());
    }
    this.sliceEnd = undefined;
    this.isServing = this.rotation.some((kind) => this.queues[kind].size > 0);
    // Nothing announces that the database has room.
    if (this.isServing) setTimeout(() => void this.serve(), 1);
  }
}
