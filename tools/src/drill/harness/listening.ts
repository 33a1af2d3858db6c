import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Ground } from './ground';

/** Serves HTTP on loopback until the drill ends, and gives the address. */
export async function listen(ground: Ground, answer: RequestListener): Promise<string> {
  const server = createServer(answer);
  ground.atEnd(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
