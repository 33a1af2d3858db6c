import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { subjectOf, type Requester } from './requester';
import { Settings } from '../settings/settings';
import type { Rates } from '../settings/limits';
import { RequestError } from '../errors/request-error';

@Injectable()
export class RateLimits {
  private readonly limiters = new Map<keyof Rates, RateLimiterMemory>();

  constructor(private readonly settings: Settings) {}

  /** Counts by identity before address, since a whole club shares one address. */
  async spend(what: keyof Rates, caller: Requester): Promise<void> {
    const rate = this.settings.rates[what];
    const limiter = this.limiters.get(what) ?? new RateLimiterMemory(rate);
    this.limiters.set(what, limiter);
    try {
      await limiter.consume(subjectOf(caller));
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      const message = `The limit is ${rate.points} ${what} in ${rate.duration} seconds.`;
      throw new RequestError(429, 'rate-limit', message, {
        retryAfter: Math.ceil(rejection.msBeforeNext / 1000),
      });
    }
  }
}
