// A thread of the `crowding` drill, so that what the drill itself builds and reads does not count as waiting.
import { sharedAgent, signUp } from '@sandtable/test-kit';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { OrderStream } from '../../bench/hold-ups/order-stream';

const WARMING_MS = 2000;
const CONNECTIONS = 16;

const drill = parentPort as MessagePort;
const player = await signUp({ url: workerData as string });
const orders = await OrderStream.open(player);
// Somebody who is playing has their connections already. An order that waits for one of them counts in full.
sharedAgent.maxSockets = CONNECTIONS;
await Promise.all(Array.from({ length: CONNECTIONS }, () => player.ask('{ __typename }')));
await orders.during(() => sleep(WARMING_MS));
drill.postMessage('ready');
for (;;) {
  await once(drill, 'message');
  drill.postMessage(await orders.during(() => once(drill, 'message')));
}
