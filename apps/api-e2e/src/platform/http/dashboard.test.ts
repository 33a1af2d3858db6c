import { serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const home = temporaryDirectory();
const dashboardDir = join(home, 'out');
const files = [
  'index.html',
  'index.txt',
  '404.html',
  'new.html',
  'battles/_.html',
  'battles/_.txt',
  'battles/_/__next._tree.txt',
  'join/_.html',
  'rules/battles.html',
  '_next/static/a.js',
  '../beside.txt',
];
for (const file of files) {
  mkdirSync(dirname(join(dashboardDir, file)), { recursive: true });
  writeFileSync(join(dashboardDir, file), file);
}
writeFileSync(join(dashboardDir, 'scripted.html'), '<script src="/a.js"></script><script>go()</script>');
writeFileSync(join(dashboardDir, '_next/static/a.js.gz'), gzipSync('compressed beforehand'));
const server = serverForSuite({ dashboardDir });
const get = (path: string) => server.client().send('GET', path);

test.each([
  ['/', 'index.html'],
  ['/index.txt?_rsc=1', 'index.txt'],
  ['/new', 'new.html'],
  ['/battles/6149fc34?key=abc', 'battles/_.html'],
  ['/battles/6149fc34/', 'battles/_.html'],
  ['/battles/6149fc34.txt', 'battles/_.txt'],
  ['/battles/6149fc34/__next._tree.txt', 'battles/_/__next._tree.txt'],
  ['/join/a-B_c', 'join/_.html'],
  ['/rules/battles', 'rules/battles.html'],
])('%s is %s', async (path, file) => {
  const { status, text, headers } = await get(path);
  expect([status, text, headers.get('cache-control')]).toEqual([200, file, 'no-cache']);
});

test.each([
  '/missing',
  '/rules/chess',
  '/_next/static/b.js',
  '/..%2Fbeside.txt',
  '/..%5Cbeside.txt',
  '/a%00',
])('%s is the 404 page', async (path) => {
  expect(await get(path)).toMatchObject({ status: 404, text: '404.html' });
});

test('an unknown API path is a problem, and hashed files are kept for good', async () => {
  expect((await get('/api/v1/nothing')).body).toMatchObject({ status: 404, code: 'not-found' });
  expect((await get('/_next/static/a.js')).headers.get('cache-control')).toContain('immutable');
});

test('security headers do not demand https', async () => {
  const { headers } = await get('/');
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.get('strict-transport-security')).toBeNull();
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test('a page may run its own inline scripts, and no others', async () => {
  const hash = createHash('sha256').update('go()').digest('base64');
  const { headers } = await get('/scripted');
  expect(headers.get('content-security-policy')).toContain(`script-src 'self' 'sha256-${hash}';`);
});

test('a script is sent as it was compressed by the build, to a client that can read that', async () => {
  const textFor = async (encoding) =>
    (await fetch(`${server.url}/_next/static/a.js`, { headers: { 'accept-encoding': encoding } })).text();
  expect(await textFor('gzip, deflate')).toBe('compressed beforehand');
  expect(await textFor('identity')).toBe('_next/static/a.js');
});

test.each(['br', 'gzip'])('large answers are sent as %s when it is asked for', async (encoding) => {
  const headers = { 'accept-encoding': encoding, 'content-type': 'application/json' };
  const body = JSON.stringify({ query: '{ __schema { types { name description } } }' });
  for (const answer of [
    await fetch(`${server.url}/graphql`, { method: 'POST', headers, body }),
    await fetch(`${server.url}/api/openapi.json`, { headers }),
  ]) {
    expect([answer.status, answer.headers.get('content-encoding')]).toEqual([200, encoding]);
    expect(await answer.text()).toMatch(/Scenario/);
  }
});
