// A thread of the `crowding` drill, so that what the drill itself builds and reads does not count as waiting.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { agent, post } from '../../bench/graphql-client';
import { OrderStream } from '../../bench/hold-ups/order-stream';
import { User } from '../../bench/hold-ups/user';

const WARMING_MS = 2000;
const CONNECTIONS = 16;

const drill = parentPort as MessagePort;
const url = workerData as string;
const orders = await OrderStream.open(await User.signUp(url));
// Somebody who is playing has their connections already. An order that waits for one of them counts in full.
agent.maxSockets = CONNECTIONS;
await Promise.all(Array.from({ length: CONNECTIONS }, () => post(url, '{"query":"{ __typename }"}')));
await orders.during(() => sleep(WARMING_MS));
drill.postMessage('ready');
for (;;) {
  await once(drill, 'message');
  drill.postMessage(await orders.during(() => once(drill, 'message')));
}
