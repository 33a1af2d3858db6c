import { Injectable } from '@nestjs/common';
import { LIMITS } from '../settings/limits';
import type { RequestError } from '../errors/request-error';
import { Metrics } from '../metrics/metrics';
import { Allowance, type SharedResources } from './allowance';
import { AdmissionQueue } from './admission-queue';
import type { Owner } from './fair-queue';
import { HeldMemory } from './held-memory';
import { FairSemaphore } from './fair-semaphore';
import { Turns } from './turns';

/** Everything that the server does for a visitor on its main thread is done under an allowance from here. */
@Injectable()
export class Allowances {
  readonly admission: AdmissionQueue;
  private readonly resources: SharedResources;

  constructor(turns: Turns, metrics: Metrics) {
    const [memory, uploads] = [new HeldMemory(LIMITS.heldBytes), new HeldMemory(LIMITS.heldUploadBytes)];
    this.admission = new AdmissionQueue(turns);
    this.resources = {
      admission: this.admission,
      turns,
      memory,
      uploads,
      answerPlaces: new FairSemaphore({ inAll: 8, forAddress: 6, forVisitor: 2 }),
      orderPlaces: new FairSemaphore({ inAll: 96, forAddress: 64, forVisitor: 8 }),
    };
    metrics.gauge(
      'held_bytes',
      'Memory kept for requests, answers, uploads and subscriptions, as estimated.',
      () => memory.bytes + uploads.bytes,
    );
  }

  /** The caller must `end` it. */
  open(owner: Owner, onRefusal?: (why: RequestError) => void): Allowance {
    return new Allowance(this.resources, owner, onRefusal);
  }

  /** Runs some work under an allowance of its own, and throws if that is refused. */
  within<Value>(owner: Owner, work: (allowance: Allowance) => Promise<Value>): Promise<Value> {
    const allowance = this.open(owner);
    return allowance.unlessRefused(() => work(allowance)).finally(() => allowance.end());
  }
}
