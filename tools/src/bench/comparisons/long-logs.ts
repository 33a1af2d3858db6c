import { newGuest } from '@sandtable/test-kit';
import { interleaved, millisecondsOf, type Comparison } from '../comparison';
import { standingOrders } from '../samples/long-battles';
import { giveOrder, Server } from '../server';

const ORDERS = 200;

export async function longLogs(): Promise<Comparison[]> {
  const recording = standingOrders(10_000 + ORDERS);
  const server = await Server.start();
  const player = await newGuest(server);

  async function millisecondsAt(upTo: number): Promise<number> {
    const requests = await server.prepare(recording, recording.entries.slice(upTo, upTo + ORDERS), player);
    const total = await millisecondsOf(async () => {
      for (const request of requests) await giveOrder(player, request);
    });
    return total / requests.length;
  }

  const { ours, baseline } = await interleaved(7, {
    ours: () => millisecondsAt(10_000),
    baseline: () => millisecondsAt(100),
  });
  await server.stop();
  const name = 'An order at entry 10,000, against one at 100';
  return [{ name, unit: 'ms', ours, baseline, ratio: ours / baseline, target: ['at most', 1.2] }];
}
