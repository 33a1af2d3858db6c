import { armourBattles } from '@sandtable/armour-battles';
import { Client, newGuest } from '@sandtable/test-kit';
import { once } from 'node:events';
import type { WebSocket } from 'ws';
import { gameDocuments } from '../../../../apps/dashboard/src/api/game-documents';
import { interleaved, type Comparison } from '../comparison';
import { battlesOf, ordersIn, type Recording } from '../samples/recordings';
import { giveOrder, orderRequest, Server } from '../server';

const ORDERS = 60;

async function nextUpdate(socket: WebSocket): Promise<void> {
  const [message] = (await once(socket, 'message')) as [Buffer];
  if (!message.subarray(0, 200).includes('"BattleUpdate"'))
    throw new Error(`A spectator got ${message.toString()}`);
}

/** Subscribes as the dashboard does, to every field, each on a connection of their own. */
async function spectatorOf(url: string, id: string, seq: number): Promise<WebSocket> {
  const socket = await new Client({ url }).openSocket();
  const payload = { query: gameDocuments(armourBattles).updates, variables: { id, after: seq - 1 } };
  socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload }));
  await nextUpdate(socket);
  return socket;
}

export async function spectators(): Promise<Comparison[]> {
  const recording = battlesOf(armourBattles, 1)[0] as Recording;
  const server = await Server.start();
  const player = await newGuest(server);

  async function cpuWith(count: number): Promise<number> {
    const { id, seq } = await server.storage.plant(recording, { guestId: player.guestId });
    const sockets = [];
    while (sockets.length < count) sockets.push(await spectatorOf(server.url, id, seq));
    const before = await server.child.call('cpuMilliseconds');
    for (const entry of ordersIn(recording).slice(0, ORDERS)) {
      await Promise.all([
        ...sockets.map(nextUpdate),
        giveOrder(player, orderRequest(armourBattles, id, entry)),
      ]);
    }
    const spent = (await server.child.call('cpuMilliseconds')) - before;
    await Promise.all(sockets.map((socket) => (socket.close(), once(socket, 'close'))));
    return spent / ORDERS;
  }

  const { ours, baseline } = await interleaved(5, { ours: () => cpuWith(500), baseline: () => cpuWith(1) });
  await server.stop();
  const name = 'An order to 500 spectators, against one';
  return [{ name, unit: 'ms of CPU', ours, baseline, ratio: ours / baseline, target: ['at most', 25] }];
}
