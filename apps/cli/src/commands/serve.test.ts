import { Client, copyEmptyDatabase, Sandbox, until } from '@sandtable/test-kit';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFiles } from '../testing/run';
import { defaultDataDir } from './data-dir';

jest.setTimeout(120_000);
const file = scratchFiles();
let sandbox: Sandbox;

beforeAll(() => {
  execFileSync(process.execPath, [join(__dirname, '../../../../tools/bundle.mjs'), file('build')]);
  copyEmptyDatabase(file('data'));
});
beforeEach(() => void (sandbox = new Sandbox(file('build/cli'))));
afterEach(() => sandbox.clear());

const serve = (port: number, env = {}) =>
  sandbox.node('sandtable', ['serve', `--port=${port}`, `--data-dir=${file('data')}`], { env });

/** What it says as it fails. */
async function failureOf(port: number, env = {}): Promise<string> {
  const child = serve(port, env);
  expect(await child.ended).toBe(1);
  return child.errors;
}

test('it prints its address, keeps a second server off its data, and stops when asked', async () => {
  const child = serve(0, { GUEST_PLAY: 'off' });
  await until(() => child.output.includes('running at') || !child.isRunning);
  expect(child.output).toContain('Only this computer can reach it');
  expect(child.errors).not.toContain('running at');
  const url = child.output.match(/running at (\S+)/)![1]!;
  const client = new Client({ url });
  expect((await client.send('GET', '/api/health')).status).toBe(200);
  expect(child.output).toMatch(new RegExp(`administrator.*\\s+${url}/link/[\\w-]{32}`));
  expect((await client.get('/server')).body).toMatchObject({ guestPlay: false, openSignUp: true });
  expect(await failureOf(0)).toContain('cannot start');

  // Windows has no way to ask a child to stop.
  expect(await child.signal('SIGINT')).toBe(process.platform === 'win32' ? null : 0);
});

test('a port that is taken is a plain failure', async () => {
  const { port } = await sandbox.listen((_, response) => response.end());
  expect(await failureOf(port)).toContain(`Port ${port} is already in use`);
});

test('a malformed DATABASE_URL is named, but not repeated', async () => {
  const said = await failureOf(0, { DATABASE_URL: 'user:hunter2' });
  expect(said).toContain('DATABASE_URL must be an address');
  expect(said).not.toContain('hunter2');
});

test('a misspelt switch is refused', async () => {
  expect(await failureOf(0, { OPEN_SIGN_UP: 'of' })).toContain('OPEN_SIGN_UP must be "on" or "off"');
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
