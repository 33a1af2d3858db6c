import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Cache } from '../cache/cache';
import type { Allowance } from '../fairness/allowance';
import { Allowances } from '../fairness/allowances';
import { lengthOf } from '../fairness/json-pieces';

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/**
 * Marks a feed's event as plain data, which reads the same to everybody who is handed this very object.
 * Each audience has objects of its own, so nothing rendered can pass from one audience to another.
 */
export function shared<Event extends object>(event: Event): Event {
  serials.set(event, ++lastSerial);
  return event;
}

/** Undefined unless the event is shared. */
function serialOf(event: unknown): number | undefined {
  return serials.get(event as object);
}

type Build = (allowance: Allowance) => unknown;

/** How long others wait for the first subscriber to a result, whose own line may be long. */
const FIRST_COMER_MS = 250;

/** Turns a feed's events into JSON for subscribers: a shared event once for each form, however many follow it. */
@Injectable()
export class Renderings {
  private readonly cache = new Cache<Buffer[]>('renderings');
  private readonly firstComers = new Map<string, Promise<unknown>>();

  constructor(private readonly allowances: Allowances) {}

  /** `form` names all that shapes the result, besides the event. A result has an answer's limits, and throws past them. */
  async of(subscription: Allowance, event: unknown, form: string, build: Build): Promise<Buffer[]> {
    const serial = serialOf(event);
    if (serial === undefined) return this.render(subscription, build);
    const key = `${serial} ${form}`;
    const firstComer = this.firstComers.get(key);
    if (firstComer) await firstComer;
    if (firstComer || this.cache.get(key)) {
      await subscription.turn();
      return this.cache.get(key) ?? this.render(subscription, build, key);
    }
    const json = this.render(subscription, build, key);
    const settled = Promise.race([json.catch(() => undefined), sleep(FIRST_COMER_MS, null, { ref: false })]);
    this.firstComers.set(
      key,
      settled.finally(() => this.firstComers.delete(key)),
    );
    return json;
  }

  private render(subscription: Allowance, build: Build, key?: string): Promise<Buffer[]> {
    return this.allowances.within(subscription.owner, async (allowance) => {
      // Before it is in the cache, so that nobody who shares it waits in this subscriber's line.
      await allowance.turnToBuild();
      if (subscription.isOver) return [];
      const write = (): Promise<Buffer[]> =>
        allowance.unlessRefused(async () => allowance.json(await build(allowance)));
      return key ? this.cache.fetch(key, write, lengthOf) : write();
    });
  }
}
