import { verify } from '@sandtable/battle';
import {
  BOT,
  ENDLESS,
  eventTypes,
  freshDatabase,
  INVITED,
  ME,
  numbers,
  proxyTo,
  shoot,
  until,
  UPDATES,
  type DatabaseProxy,
} from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL, TestServer } from '@sandtable/test-kit/server';

describeOnPostgres('two servers on one Postgres', () => {
  let two: TestServer;
  let proxy: DatabaseProxy;
  afterAll(async () => {
    await two.stop();
    proxy.close();
  });
  const one = serverForSuite();
  beforeAll(async () => {
    proxy = await proxyTo(one.options.databaseUrl!);
    two = await new TestServer({ ...one.options, databaseUrl: proxy.url }).start();
  });

  async function sharedScreen(input: object = {}) {
    const here = await one.guest();
    const { id } = (await here.create({ blue: ME, red: ME, options: ENDLESS, ...input })).battle;
    return { id, here, there: two.client(here.token) };
  }

  test('of 20 orders racing over both, one is stored, round after round', async () => {
    const { id, here, there } = await sharedScreen();
    for (const expectedSeq of numbers(3, 12)) {
      const replies = await Promise.all(
        numbers(1, 20).map((n) => (n % 2 ? here : there).order(id, 'Shoot', { expectedSeq })),
      );
      expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
    }
    expect(await one.storedEntries(id)).toHaveLength(13);
  });

  test('an order that expects no number is judged afresh when it loses a race', async () => {
    const { id, here, there } = await sharedScreen();
    const replies = await Promise.all(numbers(1, 20).map((n) => (n % 2 ? here : there).order(id, 'Aim')));
    expect(replies.map(({ body }) => body.code ?? 'stored').sort()).toEqual([
      ...Array(18).fill('fully-aimed'),
      'stored',
      'stored',
    ]);
  });

  test('an order sent to both at once is stored once', async () => {
    const { id, here, there } = await sharedScreen();
    const replies = await Promise.all(
      numbers(1, 20).map((n) => (n % 2 ? here : there).order(id, 'Aim', { idempotencyKey: 'k' })),
    );
    expect(new Set(replies.map(({ status, text }) => status + text)).size).toBe(1);
    expect(await one.storedEntries(id)).toHaveLength(4);
  });

  test('of ten guests racing for one invitation, one is seated', async () => {
    const { invitations } = await (await one.guest()).create({ blue: ME, red: INVITED });
    const rivals = await Promise.all(numbers(1, 10).map((n) => (n % 2 ? one : two).guest()));
    const replies = await Promise.all(
      rivals.map((rival) => rival.post(`/invitations/${invitations[0].token}/claim`)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
  });

  test.each([true, false])(
    "a subscriber gets the other server's entries once and in order (NOTIFY arrives: %s)",
    async (passes) => {
      proxy.passesNotifications = passes;
      const { id, here, there } = await sharedScreen();
      const feed = there.subscribe(UPDATES, { id, after: 0 });
      await until(() => feed.items.length === 3);
      for (const client of [here, there, here]) await shoot(client, id, 10);
      await here.order(id, 'Concede');
      await until(() => feed.ended);
      expect(feed.items.map(({ entry }) => entry.seq)).toEqual(numbers(1, 35));
    },
  );

  test('each bot move and each time-out takes effect once', async () => {
    const bots = await sharedScreen({
      blue: BOT,
      red: BOT,
      pace: 60,
      options: [{ name: 'hitsToWin', value: '6' }],
    });
    const timed = await sharedScreen({ clock: { seconds: 2, increment: 0 } });
    for (const { id, there } of [bots, timed]) {
      await until(async () => (await there.state(id)).phase === 'closed');
      expect(verify([DUEL], await one.storedEntries(id))).toMatchObject({ ok: true });
    }
    expect((await eventTypes(timed.here, timed.id)).slice(4)).toEqual(['Decided', 'Closed']);
  });

  test('while the database is away, requests get a 503; then the server and its subscribers carry on', async () => {
    const { id, here, there } = await sharedScreen();
    const feed = there.subscribe(UPDATES, { id, after: 2 });
    await until(() => feed.items.length === 1);
    proxy.isUp = false;
    proxy.cut();
    expect((await there.send('GET', '/api/health')).status).toBe(503);
    expect((await there.order(id, 'Aim')).body).toMatchObject({ status: 503, code: 'database-down' });
    const anonymous = await two.client().graphql('{ clubs { edges { cursor } } }');
    expect([anonymous.status, anonymous.headers.get('retry-after')]).toEqual([503, '1']);
    await shoot(here, id, 2);

    proxy.isUp = true;
    await until(() => feed.items.length === 3);
    expect((await there.order(id, 'Aim')).body.entry.seq).toBe(6);
  });

  test('an order that is stored as the database falls silent gets a 503, and its retry finds it', async () => {
    const { id, here, there } = await sharedScreen();
    const feed = there.subscribe(UPDATES, { id, after: 2 });
    await until(() => feed.items.length === 1);
    proxy.silencedBy = 'Aimed';
    const aim = () => there.order(id, 'Aim', { idempotencyKey: 'k' });
    expect((await aim()).body).toMatchObject({ status: 503, code: 'database-down' });
    expect((await here.state(id)).seq).toBe(4);

    Object.assign(proxy, { silencedBy: '', passesAnswers: true });
    await until(async () => (await there.get('/me')).status === 200);
    expect((await there.state(id)).seq).toBe(4);
    expect((await aim()).body.entry.seq).toBe(4);
    expect((await there.order(id, 'Aim', { expectedSeq: 4 })).body.entry.seq).toBe(5);
    await until(() => feed.items.length === 3);
    expect(feed.items.map(({ entry }) => entry.seq)).toEqual([3, 4, 5]);
  }, 60_000);

  test('servers that start together on an empty database both come up', async () => {
    const database = await freshDatabase();
    const servers = await Promise.all(
      [1, 2].map(() => new TestServer({ ...one.options, databaseUrl: database.url }).start()),
    );
    const guest = await servers[0]!.guest('Sample');
    expect((await servers[1]!.client(guest.token).get('/me')).body.name).toBe('Sample');

    await servers[0]!.database.manager.query(
      `INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Later')`,
    );
    await Promise.all(servers.map((server) => server.stop()));
    await expect(servers[0]!.start()).rejects.toThrow('a newer Sandtable has used it');
    await database.drop();
  });
});
