import { ENDLESS, ME, numbers, shoot, until, UPDATES, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();

async function battleOf(entries: number): Promise<{ id: string; guest: Client }> {
  const guest = await server.guest();
  const { id } = (await guest.create({ blue: ME, red: ME, options: ENDLESS })).battle;
  await shoot(guest, id, entries - 3);
  return { id, guest };
}

describe('a timeline of 60 entries', () => {
  let battle: Awaited<ReturnType<typeof battleOf>>;
  beforeAll(async () => void (battle = await battleOf(60)));

  test.each([
    ['', numbers(1, 50), false, true],
    ['first=3&after=10', [11, 12, 13], true, true],
    ['first=5&after=58', [59, 60], true, false],
    ['after=60', [], true, false],
    ['after=999', [], true, false],
    ['last=2', [59, 60], true, false],
    ['last=5&before=3', [1, 2], false, true],
    ['before=60', numbers(10, 59), true, true],
    ['before=0', [], false, true],
    ['first=9&after=4&before=7', [5, 6], true, true],
  ])('?%s', async (query, seqs, hasPreviousPage, hasNextPage) => {
    const { body } = await battle.guest.get(`/battles/${battle.id}/timeline?${query}`);
    expect(body.edges.map(({ node }: any) => node.seq)).toEqual(seqs);
    expect(body.pageInfo).toMatchObject({
      hasPreviousPage,
      hasNextPage,
      endCursor: seqs.at(-1)?.toString() ?? null,
    });
  });

  test.each(['first=0', 'first=501', 'last=x', 'after=-1'])(
    '?%s is a 400 that names the field',
    async (query) => {
      const { status, body } = await battle.guest.get(`/battles/${battle.id}/timeline?${query}`);
      expect([status, body.mistakes[0].field]).toEqual([400, query.split('=')[0]]);
    },
  );
});

test('subscribers who join during play get every entry after theirs, once and in order', async () => {
  const { id, guest } = await battleOf(40);
  const feeds = [];
  for (const after of [0, 17, 40, 43]) {
    feeds.push({ after, feed: guest.subscribe(UPDATES, { id, after }) });
    await shoot(guest, id, 4);
  }
  await guest.order(id, 'Concede');
  for (const { after, feed } of feeds) {
    await until(() => feed.ended);
    const expected = numbers(after + 1, 58);
    expect(feed.items.map(({ entry }) => entry.seq)).toEqual(expected);
    expect(feed.items.map(({ state }) => state.seq)).toEqual(expected);
    expect(feed.items.at(-1).state.phase).toBe('closed');
  }
});

test('a subscription that cannot start says why, and ends', async () => {
  const { id, guest } = await battleOf(3);
  const feeds = [
    server.client().subscribe(UPDATES, { id }),
    guest.subscribe(UPDATES, { id: 'x' }),
    guest.subscribe(UPDATES, { id, after: 4 }),
  ];
  await until(() => feeds.every(({ ended }) => ended));
  expect(feeds.map(({ items }) => items)).toEqual(
    ['Forbidden', 'NotFound', 'Conflict'].map((__typename) => [{ __typename }]),
  );

  const malformed = guest.subscribe(UPDATES, { id, after: -1 });
  expect((await until(() => malformed.errors[0])).extensions.code).toBe('malformed');
});

test('a stopping server drops its subscribers, so that they resume rather than finish', async () => {
  const { id, guest } = await battleOf(3);
  const feed = guest.subscribe(UPDATES, { id, after: 0 });
  await until(() => feed.items.length === 3);
  await server.running.close();
  expect((await until(() => feed.errors[0])).code).toBe(1001);
  await server.restart();
});

test('server-sent events resume from Last-Event-ID, and stop for good once the battle has closed', async () => {
  const { id, guest } = await battleOf(6);
  const path = `/battles/${id}/updates?after=1`;
  const first = await guest.events(path);
  await until(() => first.items.length === 5);
  first.stop();
  await shoot(guest, id, 2);

  const second = await guest.events(path, { 'last-event-id': '6' });
  await guest.order(id, 'Concede');
  await until(() => second.ended);
  expect(
    [...first.items, ...second.items].map(({ id, data }) => [id, data.entry.seq, data.state.seq]),
  ).toEqual(numbers(2, 10).map((n) => [n, n, n]));
  expect((await guest.send('GET', `/api/v1${path}`, undefined, { 'last-event-id': '10' })).status).toBe(204);
  const { headers } = await guest.send('GET', `/api/v1${path}`, undefined, { 'last-event-id': '9' });
  expect(headers.get('cache-control')).toBe('no-store, no-transform');
  expect((await server.client().get(path)).body).toMatchObject({ status: 403, kind: 'Forbidden' });
});
