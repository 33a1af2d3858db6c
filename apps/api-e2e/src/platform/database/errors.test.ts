import { isDatabaseDown } from '@sandtable/server-platform';
import { temporaryDirectory } from '@sandtable/test-kit/jest';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';

const emptyFolder = temporaryDirectory();
const failureOf = (config: pg.ClientConfig) => new pg.Client(config).connect().catch((error) => error);

test('a server that accepts a connection and says nothing is down', async () => {
  const silent = createServer((socket) => socket.resume().on('error', () => undefined));
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  const { port } = silent.address() as AddressInfo;
  const error = await failureOf({ host: '127.0.0.1', port, connectionTimeoutMillis: 50 });
  silent.close();
  expect(isDatabaseDown(error)).toBe(true);
});

test('so is one whose Unix socket has gone', async () => {
  expect(isDatabaseDown(await failureOf({ host: join(emptyFolder, 'gone') }))).toBe(true);
});

test.each([
  { code: 'ENOENT', syscall: 'open' },
  { code: '23505' },
  new TypeError('Not a function'),
  undefined,
])('%j is no outage', (error) => expect(isDatabaseDown(error)).toBe(false));
