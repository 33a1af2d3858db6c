import { Injectable } from '@nestjs/common';
import { Cache } from '../common/cache';
import { serialOf } from '../common/shared-events';
import type { Allowance } from '../fairness/allowance';
import { Allowances } from '../fairness/allowances';
import { lengthOf } from '../fairness/json-pieces';

/** Turns a feed's events into JSON for subscribers: a shared event once for each form, however many follow it. */
@Injectable()
export class Renderings {
  private readonly cache = new Cache<Buffer[]>('renderings');

  constructor(private readonly allowances: Allowances) {}

  /** `form` names all that shapes the result, besides the event. A result has an answer's limits, and throws past them. */
  async of(
    subscription: Allowance,
    event: unknown,
    form: string,
    build: (allowance: Allowance) => unknown,
  ): Promise<Buffer[]> {
    await subscription.turn();
    const serial = serialOf(event);
    const key = serial === undefined ? undefined : `${serial} ${form}`;
    const known = key && this.cache.get(key);
    if (known) return known;
    return this.allowances.within(subscription.owner, async (allowance) => {
      // Before others can share the result, so that none of them waits in this subscriber's line.
      await allowance.turnToBuild();
      if (subscription.isOver) return [];
      const render = (): Promise<Buffer[]> =>
        allowance.unlessRefused(async () => allowance.json(await build(allowance)));
      return key ? this.cache.fetch(key, render, lengthOf) : render();
    });
  }
}
