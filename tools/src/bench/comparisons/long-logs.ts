import { interleaved, millisecondsOf, type Comparison } from '../comparison';
import { standingOrders } from '../material/long-battles';
import { orderRequest, Server } from '../server';

const ORDERS = 200;

export async function longLogs(): Promise<Comparison[]> {
  const recording = standingOrders(10_000 + ORDERS);
  const server = await Server.start();
  const { guestId, token } = await server.guest();

  async function millisecondsAt(upTo: number): Promise<number> {
    const { id } = await server.storage.plant(recording, { upTo, guestId });
    const [first, ...rest] = recording.entries
      .slice(upTo, upTo + ORDERS)
      .map((entry) => orderRequest(recording.ruleset, id, entry));
    // It loads the battle, which is measured apart.
    await server.give(first as string, token);
    const total = await millisecondsOf(async () => {
      for (const request of rest) await server.give(request, token);
    });
    return total / rest.length;
  }

  const { ours, baseline } = await interleaved(7, {
    ours: () => millisecondsAt(10_000),
    baseline: () => millisecondsAt(100),
  });
  await server.stop();
  const name = 'An order at entry 10,000, against one at 100';
  return [{ name, unit: 'ms', ours, baseline, ratio: ours / baseline, target: ['at most', 1.2] }];
}
