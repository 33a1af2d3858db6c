import { newGuest } from '@sandtable/test-kit';
import { rateOf, type Comparison } from '../comparison';
import { battlesOf, ordersIn, RULESETS, type Recording } from '../samples/recordings';
import { giveOrder, orderRequest, Server } from '../server';

const LANES = 10;
const ORDERS = 2;

export async function memory(): Promise<Comparison[]> {
  const battles = RULESETS.flatMap((ruleset) => battlesOf(ruleset, 3));
  const server = await Server.start();

  /** Each has a player of its own, who gives a few orders. */
  async function touch(recording: Recording): Promise<void> {
    const player = await newGuest(server);
    const { id } = await server.storage.plant(recording, { guestId: player.guestId });
    for (const entry of ordersIn(recording).slice(0, ORDERS)) {
      await giveOrder(player, orderRequest(recording.ruleset, id, entry));
    }
  }

  async function megabytesAfter(more: number): Promise<number> {
    const lane = Array.from(
      { length: more / LANES },
      (_, index) => battles[index % battles.length] as Recording,
    );
    await rateOf(
      Array.from({ length: LANES }, () => lane),
      touch,
    );
    const { heapUsed, external } = await server.child.call('memory');
    return (heapUsed + external) / 2 ** 20;
  }

  const baseline = await megabytesAfter(1000);
  const ours = await megabytesAfter(9000);
  await server.stop();
  const name = 'Memory after 10,000 battles, against 1,000';
  return [{ name, unit: 'MB', ours, baseline, ratio: ours / baseline, target: ['at most', 1.2] }];
}
