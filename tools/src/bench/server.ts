import type { Entry, Ruleset } from '@sandtable/battle';
import { randomUUID } from 'node:crypto';
import { orderInput } from '../../../apps/dashboard/src/api/order-input';
import { startChild, type Child } from './child';
import { post } from './graphql-client';
import type { Recording } from './material/recordings';
import type { Sandtable } from './processes/sandtable';
import { Storage } from './storage';

const GIVE_ORDER = `mutation ($id: ID!, $input: GiveOrderInput!) { giveOrder(battle: $id, input: $input) {
  __typename ... on OrderAccepted { entry { seq } } ... on Refused { message } } }`;

export function orderRequest(ruleset: Ruleset, id: string, { order, seat, seq }: Entry): string {
  const input = {
    order: orderInput(ruleset, order),
    seat,
    expectedSeq: seq - 1,
    idempotencyKey: randomUUID(),
  };
  return JSON.stringify({ query: GIVE_ORDER, variables: { id, input } });
}

export interface Player {
  guestId: string;
  token: string;
}

export async function newGuest(url: string): Promise<Player> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/v1/guests`, { method: 'POST', headers, body: '{}' });
  const { guest, token } = (await response.json()) as { guest: { id: string }; token: string };
  return { guestId: guest.id, token };
}

/** Sends an `orderRequest`, which must be accepted. */
export async function giveOrder(url: string, request: string, token: string): Promise<void> {
  const { giveOrder: answer } = await post<{ giveOrder: { entry?: object } }>(url, request, token);
  if (!answer.entry) throw new Error(`An order was not accepted: ${JSON.stringify(answer)}`);
}

/** Sandtable in a process of its own, on a new database. */
export class Server {
  private constructor(
    readonly storage: Storage,
    readonly child: Child<Sandtable>,
    readonly url: string,
  ) {}

  static async start(): Promise<Server> {
    const storage = await Storage.create();
    const child = startChild<Sandtable>('sandtable', storage.url);
    return new Server(storage, child, await child.call('url'));
  }

  guest(): Promise<Player> {
    return newGuest(this.url);
  }

  give(request: string, token: string): Promise<void> {
    return giveOrder(this.url, request, token);
  }

  /** Stores a battle as it stood before these orders, and gives the first, which loads it. Returns the others' requests. */
  async prepare(recording: Recording, orders: Entry[], { guestId, token }: Player): Promise<string[]> {
    const { id } = await this.storage.plant(recording, { guestId, upTo: (orders[0] as Entry).seq - 1 });
    const [first, ...others] = orders.map((entry) => orderRequest(recording.ruleset, id, entry));
    await this.give(first as string, token);
    return others;
  }

  async stop(): Promise<void> {
    await this.child.stop();
    await this.storage.close();
  }
}
