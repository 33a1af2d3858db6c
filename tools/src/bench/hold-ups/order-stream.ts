import { armourBattles } from '@sandtable/armour-battles';
import { orderInput } from '@sandtable/game-graphql';
import type { Client } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { largestScenarioOf } from '../samples/scenarios';

const BATTLES = 16;
const GIVE_ORDER = `mutation ($id: ID!, $input: GiveOrderInput!) { giveOrder(battle: $id, input: $input) {
  ... on Failure { message } } }`;

const scenario = armourBattles.schemas.scenario.parse(largestScenarioOf(armourBattles));
const units = scenario.sides.blue.units.slice(0, 3).map(({ id }) => id);

/** Other people's orders. They go out on time whether or not earlier ones have come back, so a stall counts in full. */
export class OrderStream {
  private sent = 0;

  private constructor(
    private readonly user: Client,
    private readonly battles: string[],
  ) {}

  static async open(user: Client): Promise<OrderStream> {
    const seats = { scenario: scenario.id, blue: { holder: 'me' }, red: { holder: 'me' } };
    const battles = await Promise.all(Array.from({ length: BATTLES }, () => user.create(seats)));
    return new OrderStream(
      user,
      battles.map(({ battle }) => battle.id),
    );
  }

  /** The milliseconds that each order took, of those given while the job ran. */
  async during(job: () => Promise<unknown>, everyMs = 20): Promise<number[]> {
    const ended = job().then(() => true);
    const orders: Promise<number>[] = [];
    do orders.push(this.give());
    while (!(await Promise.race([ended, sleep(everyMs, false)])));
    return Promise.all(orders);
  }

  private async give(): Promise<number> {
    const order = { type: 'SetStandingOrder', units, mode: 'within', within: 500 + (++this.sent % 499) };
    const input = { order: orderInput(armourBattles, order), seat: 'blue', idempotencyKey: randomUUID() };
    const variables = { id: this.battles[this.sent % BATTLES], input };
    const [body, start] = [JSON.stringify({ query: GIVE_ORDER, variables }), performance.now()];
    const giveOrder = await this.user.askEncoded<{ message?: string }>(body);
    if (giveOrder.message) throw new Error(`An order was not accepted: ${giveOrder.message}`);
    return performance.now() - start;
  }
}
