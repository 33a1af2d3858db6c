import { ENDLESS, shoot } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const REPORT = `query ($id: ID!, $key: String, $format: ReportFormat, $links: ReportLinks) {
  battleReport(battle: $id, key: $key, format: $format, links: $links) {
    __typename
    ... on WrittenReport { name mediaType text }
    ... on Conflict { code }
  }
}`;

const server = serverForSuite();
let battle: Awaited<ReturnType<typeof server.battle>>;

beforeAll(async () => {
  battle = await server.battle({ options: ENDLESS });
  await shoot(battle.blue, battle.id, 1);
  await battle.red.order(battle.id, 'Concede');
});

test.each([
  ['', 'text/html', /-report\.html"$/, '<!doctype html>'],
  ['format=md', 'text/markdown', /-report\.md"$/, 'Sample Blue against Sample Red'],
  ['format=csv', 'text/csv', /-events\.csv"$/, 'Entry,Time (UTC),Turn'],
])('?%s is a download of %s in which nothing can run', async (query, type, name, content) => {
  const { status, headers, text } = await battle.blue.get(`/battles/${battle.id}/report?${query}`);
  expect([status, headers.get('content-type')]).toEqual([200, `${type}; charset=utf-8`]);
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="dawn-[0-9a-f]{8}-/);
  expect(headers.get('content-disposition')).toMatch(name);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';.*sandbox$/);
  expect(text).toContain(content);
});

test('GraphQL gives the same report, to the holder of a spectator link too', async () => {
  const { id, key, blue } = battle;
  const { text } = await server.client().ask(REPORT, { id, key, format: 'md' });
  expect(text).toBe((await blue.get(`/battles/${id}/report?format=md`)).text);
  expect(await server.client().ask(REPORT, { id, key: 'wrong' })).toEqual({ __typename: 'Forbidden' });
});

test('it holds the spectator key only when asked to, and then a stranger can load its images', async () => {
  const { id, key, blue } = battle;
  expect((await blue.ask(REPORT, { id })).text).not.toContain(key);

  const { text } = await blue.ask(REPORT, { id, format: 'md', links: 'spectator' });
  const [, path] = /\(http:[^)]+?(\/api\/v1\/[^)]+luck\.svg[^)]+)\)/.exec(text)!;
  const { status, headers, text: svg } = await server.client().send('GET', path!);
  expect([status, headers.get('content-type'), headers.get('cross-origin-resource-policy')]).toEqual([
    200,
    'image/svg+xml',
    'cross-origin',
  ]);
  expect(svg).toContain('aria-label="Luck, over time"');
  // By now the picture is in the cache.
  expect((await server.client().send('GET', path!.split('?')[0]!)).status).toBe(403);
});

test('a shared note is in the report, and a private one is not, even for its author', async () => {
  const { id, blue } = battle;
  await blue.post(`/battles/${id}/notes`, { seq: 4, text: 'For all to read', shared: true });
  await blue.post(`/battles/${id}/notes`, { seq: 4, text: 'For me alone' });
  const { text } = await blue.get(`/battles/${id}/report`);
  expect([text.includes('For all to read'), text.includes('For me alone')]).toEqual([true, false]);
});

test('a battle under way has no report, events or pictures, since they hold its secrets', async () => {
  const { id, blue } = await server.battle();
  for (const path of ['report', 'report?format=csv', 'report/strength.svg']) {
    expect((await blue.get(`/battles/${id}/${path}`)).body).toMatchObject({
      status: 409,
      code: 'not-closed',
    });
  }
  expect(await blue.ask(REPORT, { id })).toEqual({ __typename: 'Conflict', code: 'not-closed' });
});

test.each([
  ['report?format=pdf', 400],
  ['report/turn-99.svg', 404],
  ['report/strength.png', 404],
])('%s is a %d', async (path, status) => {
  expect((await battle.blue.get(`/battles/${battle.id}/${path}`)).body).toMatchObject({ status });
});
