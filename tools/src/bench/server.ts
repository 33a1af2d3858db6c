import type { Entry, Ruleset } from '@sandtable/battle';
import { orderInput } from '@sandtable/game-graphql';
import type { Client, Guest } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { startChild, type Child } from './child';
import type { Recording } from './samples/recordings';
import type { Sandtable } from './processes/sandtable';
import { Storage } from './storage';

const GIVE_ORDER = `mutation ($id: ID!, $input: GiveOrderInput!) { giveOrder(battle: $id, input: $input) {
  __typename ... on OrderAccepted { entry { seq } } ... on Refused { message } } }`;

/** A recorded order, for a stored copy of its battle. */
export interface Ordered {
  id: string;
  entry: Entry;
  idempotencyKey?: string;
}

/** As REST takes it. */
export function inputOf({ entry: { order, seat, seq }, idempotencyKey = randomUUID() }: Ordered): object {
  return { order, seat, expectedSeq: seq - 1, idempotencyKey };
}

export function orderRequest(ruleset: Ruleset, id: string, entry: Entry): string {
  const input = { ...inputOf({ id, entry }), order: orderInput(ruleset, entry.order) };
  return JSON.stringify({ query: GIVE_ORDER, variables: { id, input } });
}

/** Sends an `orderRequest`, which must be accepted. */
export async function giveOrder(player: Client, request: string): Promise<void> {
  const answer = await player.askEncoded<{ entry?: object }>(request);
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

  /** Stores a battle as it stood before these orders, and gives the first, which loads it. Returns the others. */
  async load(recording: Recording, [first, ...others]: Entry[], player: Guest): Promise<Ordered[]> {
    const { id } = await this.storage.plant(recording, {
      guestId: player.guestId,
      upTo: (first as Entry).seq - 1,
    });
    await giveOrder(player, orderRequest(recording.ruleset, id, first as Entry));
    return others.map((entry) => ({ id, entry }));
  }

  /** Like `load`, but it returns their requests. */
  async prepare(recording: Recording, orders: Entry[], player: Guest): Promise<string[]> {
    const others = await this.load(recording, orders, player);
    return others.map(({ id, entry }) => orderRequest(recording.ruleset, id, entry));
  }

  async stop(): Promise<void> {
    await this.child.stop();
    await this.storage.close();
  }
}
