import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { scratchFiles } from '../testing/run';
import { defaultDataDir } from './data-dir';

jest.setTimeout(120_000);
const file = scratchFiles();
const running: ReturnType<typeof spawn>[] = [];

beforeAll(() => {
  const tools = join(__dirname, '../../../../tools');
  execFileSync(process.execPath, [join(tools, 'bundle.mjs'), file('build')]);
  execFileSync(process.execPath, [join(tools, 'empty-database.mjs'), file('data')]);
});
afterEach(() => running.splice(0).forEach((child) => child.kill('SIGKILL')));

function serve(port: number, settings: Record<string, string> = {}) {
  const env = { ...process.env, DATABASE_URL: '', PUBLIC_URL: '', ...settings };
  const args = [file('build/cli/sandtable.mjs'), 'serve', `--port=${port}`, `--data-dir=${file('data')}`];
  const child = spawn(process.execPath, args, { env });
  running.push(child);
  let err = '';
  child.stderr.on('data', (text) => (err += text));
  const ended = once(child, 'close').then(([code]) => ({ code, err }));
  const greeting = Promise.race([once(child.stdout, 'data').then(String), ended.then(() => err)]);
  return { child, ended, greeting };
}

test('it prints its address, keeps a second server off its data, and stops when asked', async () => {
  const { child, ended, greeting } = serve(0, { GUEST_PLAY: 'off' });
  const address = (await greeting).match(/running at (\S+)/)?.[1];
  expect(await greeting).toContain('Only this computer can reach it');
  expect((await fetch(`${address}/api/health`)).status).toBe(200);
  expect(await greeting).toMatch(new RegExp(`administrator.*\\s+${address}/link/[\\w-]{32}`));
  const facts = await (await fetch(`${address}/api/v1/server`)).json();
  expect(facts).toMatchObject({ guestPlay: false, openSignUp: true });
  expect(await serve(0).ended).toEqual({ code: 1, err: expect.stringContaining('cannot start') });

  child.kill('SIGINT');
  // Windows has no way to ask a child to stop.
  expect((await ended).code).toBe(process.platform === 'win32' ? null : 0);
});

test('a port that is taken is a plain failure', async () => {
  const holder = createServer().listen(0, '127.0.0.1').unref();
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  const ended = await serve(port).ended;
  holder.close();
  expect(ended).toEqual({ code: 1, err: expect.stringContaining(`Port ${port} is already in use`) });
});

test('a malformed DATABASE_URL is named, but not repeated', async () => {
  const { code, err } = await serve(0, { DATABASE_URL: 'user:hunter2' }).ended;
  expect([code, err.includes('DATABASE_URL must be an address'), err.includes('hunter2')]).toEqual([
    1,
    true,
    false,
  ]);
});

test('a misspelt switch is refused', async () => {
  const ended = await serve(0, { OPEN_SIGN_UP: 'of' }).ended;
  expect(ended).toEqual({ code: 1, err: expect.stringContaining('OPEN_SIGN_UP must be "on" or "off"') });
});

test.each([
  ['linux', {}, '/home/a', '/home/a/.local/share/sandtable'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/home/a', '/data/sandtable'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/home/a', '/home/a/.local/share/sandtable'],
  ['darwin', {}, '/Users/a', '/Users/a/Library/Application Support/Sandtable'],
  ['win32', { LOCALAPPDATA: 'D:\\Local' }, 'C:\\Users\\a', 'D:\\Local\\Sandtable'],
] as const)("on %s with %j the data directory is the user's own", (platform, env, home, expected) => {
  expect(defaultDataDir(platform, env, home)).toBe(expected);
});
