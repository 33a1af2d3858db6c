import { startServer } from '@sandtable/api';
import { addressesOf } from '@sandtable/server-platform/testing';
import { serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';

const server = serverForSuite({ embedded: true });
const spare = temporaryDirectory();

function leaveLock(pid: number): void {
  const { dataDir } = server.options;
  mkdirSync(join(dataDir, 'lock'), { recursive: true });
  writeFileSync(
    join(dataDir, 'owner.json'),
    JSON.stringify({ pid, host: hostname(), bootedAt: Date.now() - uptime() * 1000 }),
  );
}

async function listener() {
  const taken = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(taken, 'listening');
  return { port: (taken.address() as AddressInfo).port, close: () => taken.close() };
}

test('a second server on the same directory is refused, and the first carries on', async () => {
  await expect(startServer(server.options)).rejects.toThrow(/^Another Sandtable is using /);
  expect((await server.client().send('GET', '/api/health')).status).toBe(200);
});

test("a living process's lock is respected however old it is, and a dead one's lapses", async () => {
  const guest = await server.guest('Sample');
  await server.stop();
  leaveLock(process.ppid);
  await expect(server.start()).rejects.toThrow(/^Another Sandtable is using /);
  leaveLock(spawnSync(process.execPath, ['--version']).pid);
  await server.start();
  expect((await guest.get('/me')).body.name).toBe('Sample');
});

test("an error that quotes a user's text is not taken for the embedded database's end", async () => {
  const { manager } = server.database;
  await expect(manager.query('SELECT $1::uuid', ['FATAL:  x\nPANIC:  y'])).rejects.toThrow('invalid input');
  expect((await server.client().send('GET', '/api/health')).status).toBe(200);
});

test('a taken port is named, and the directory is left free', async () => {
  const { port, close } = await listener();
  await server.stop();
  await expect(server.start({ port })).rejects.toThrow(`Port ${port} is already in use.`);
  close();
  await server.start({ port: 0 });
});

test('an unreachable database is named without its password', async () => {
  const { port, close } = await listener();
  const databaseUrl = `postgres://club:hunter2@127.0.0.1:${port}/battles`;
  const { message } = await startServer({ ...server.options, databaseUrl }).catch((error) => error);
  close();
  expect(message).toContain(`The database at 127.0.0.1:${port}/battles cannot be used`);
  expect(message).not.toContain('hunter2');
});

test('a data directory that is a file, or holds a damaged database, is named', async () => {
  writeFileSync(join(spare, 'file'), '');
  await expect(startServer({ ...server.options, dataDir: join(spare, 'file') })).rejects.toThrow(
    /^The data directory .* cannot be used/,
  );
  mkdirSync(join(spare, 'postgres'));
  writeFileSync(join(spare, 'postgres', 'PG_VERSION'), '9\n');
  await expect(startServer({ ...server.options, dataDir: spare })).rejects.toThrow(
    /^The embedded database in .* cannot be opened/,
  );
});

test.each([
  ['wifi', ['172.20.10.2', '192.168.56.1', '10.8.0.6']],
  ['', ['192.168.56.1', '10.8.0.6', '172.20.10.2']],
])('with the default route on "%s", the addresses for links are %j', (defaultInterface, addresses) => {
  const at = (address: string, more = {}): any => [{ address, family: 'IPv4', internal: false, ...more }];
  const interfaces = {
    loopback: at('127.0.0.1', { internal: true }),
    unplugged: at('169.254.3.3'),
    virtualBox: at('192.168.56.1'),
    vpn: at('10.8.0.6'),
    wifi: [...at('fe80::1', { family: 'IPv6' }), ...at('172.20.10.2')],
  };
  expect(addressesOf(interfaces, defaultInterface)).toEqual(addresses);
});
