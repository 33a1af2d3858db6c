import { BOT, INVITED, ME } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import pg from 'pg';

const server = serverForSuite();

describe('invitations', () => {
  test('one can be previewed, is used once, and starts the battle', async () => {
    const [host, friend, late] = [
      await server.guest('Sample Host'),
      await server.guest('Sample Friend'),
      await server.guest(),
    ];
    const { battle, invitations } = await host.create({ blue: ME, red: INVITED });
    const [{ token, link }] = invitations;
    expect(link).toEqual({ url: `${server.url}/join/${token}`, path: `/join/${token}`, loopbackOnly: true });
    expect((await host.order(battle.id, 'Aim')).body.code).toBe('seat-open');

    expect((await server.client().get(`/invitations/${token}`)).body).toMatchObject({
      ...{ seat: 'red', claimed: false, alreadySeated: false, scenario: { name: 'Dawn' } },
      seats: [
        { name: 'Sample Host', holder: 'person' },
        { name: null, holder: 'open' },
      ],
    });
    const claim = `mutation ($token: String!) { claimSeat(token: $token, contribution: "mine") {
      ... on Battle { phase mySeats timeline(last: 1) { edges { node { events { event { ... on SeatClaimed { contribution } } } } } } }
      ... on Conflict { code } } }`;
    expect(await host.ask(claim, { token })).toEqual({ code: 'already-seated' });
    const seated = await friend.ask(claim, { token });
    expect(seated).toMatchObject({ phase: 'playing', mySeats: ['red'] });
    expect(seated.timeline.edges[0].node.events[0].event).toEqual({ contribution: 'mine' });
    expect(await friend.ask(claim, { token })).toEqual(seated);
    expect(await late.ask(claim, { token })).toEqual({ code: 'invitation-used' });
    expect((await host.order(battle.id, 'Aim', { seat: 'red' })).status).toBe(403);
  });

  test('the creator can replace one until it is used', async () => {
    const { id, blue, red, invitations } = await server.battle({ umpire: INVITED });
    const reissue = (client: typeof blue, seat: string) =>
      client.post(`/battles/${id}/seats/${seat}/invitation`);
    expect((await reissue(blue, 'red')).body.code).toBe('seat-taken');
    expect((await reissue(red, 'umpire')).body.code).toBe('not-the-creator');
    expect((await reissue(blue, 'green')).status).toBe(400);

    const { token } = (await reissue(blue, 'umpire')).body;
    const umpire = await server.guest();
    expect((await umpire.post(`/invitations/${invitations[1].token}/claim`)).status).toBe(404);
    expect((await red.post(`/invitations/${token}/claim`)).body.code).toBe('already-seated');
    expect((await umpire.post(`/invitations/${token}/claim`)).body).toMatchObject({ viewer: 'umpire' });
  });
});

describe('who may read and act', () => {
  test('a battle is open to its seats and to its spectator link, each as himself', async () => {
    const { id, key, red } = await server.battle();
    const stranger = await server.guest();
    const viewer = async (client: typeof red, query: string) => {
      const { status, body } = await client.get(`/battles/${id}?${query}`);
      return body.viewer ?? status;
    };
    expect(await viewer(red, '')).toBe('red');
    expect(await viewer(red, 'viewer=spectator')).toBe('spectator');
    expect(await viewer(server.client(), `key=${key}`)).toBe('spectator');
    for (const query of ['viewer=blue', 'viewer=umpire']) expect(await viewer(red, query)).toBe(403);
    for (const query of ['', 'key=wrong', `key=${key}&viewer=red`])
      expect(await viewer(stranger, query)).toBe(403);
    expect((await stranger.order(id, 'Aim')).status).toBe(403);
    expect((await server.client().order(id, 'Aim')).status).toBe(401);
    for (const missing of ['nonsense', crypto.randomUUID()]) {
      expect(
        await red.ask('query ($missing: ID!) { battle(id: $missing) { __typename } }', { missing }),
      ).toEqual({ __typename: 'NotFound' });
    }
  });

  test("a seat's token plays that seat and nothing else, until it is replaced", async () => {
    const owner = await server.guest();
    const [{ battle }, other] = [
      await owner.create({ blue: ME, red: ME }),
      await owner.create({ blue: ME, red: ME }),
    ];
    const issue = async () =>
      server.client((await owner.post(`/battles/${battle.id}/seats/blue/token`)).body.token);
    const program = await issue();

    expect((await program.order(battle.id, 'Aim')).status).toBe(201);
    const refusals = [
      await program.order(battle.id, 'Concede', { seat: 'red' }),
      await program.get(`/battles/${battle.id}/state?viewer=red`),
      await program.get(`/battles/${other.battle.id}`),
      await program.post(`/battles/${battle.id}/seats/red/token`),
      await program.post('/battles', { scenario: 'dawn', blue: ME, red: ME }),
      await program.post('/session'),
    ];
    expect(refusals.map(({ status }) => status)).toEqual(Array(6).fill(403));
    expect((await program.get('/battles')).body.edges).toEqual([]);

    const replacement = await issue();
    expect((await program.order(battle.id, 'Aim')).status).toBe(401);
    expect((await replacement.order(battle.id, 'Aim')).status).toBe(201);
  });

  test('no token or key is stored', async () => {
    const { id, key, blue, invitations } = await server.battle();
    const { token } = (await blue.post(`/battles/${id}/seats/blue/token`)).body;
    const { manager } = server.database;
    const tables = await manager.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
    const dump = JSON.stringify(
      await Promise.all(tables.map(({ tablename }: any) => manager.query(`SELECT * FROM ${tablename}`))),
    );
    expect(dump).toContain(id);
    for (const secret of [key, token, blue.token, invitations[0].token]) expect(dump).not.toContain(secret);
  });
});

test.each([
  [{ scenario: undefined }, 'scenario'],
  [{ scenarioText: 'also' }, 'scenario'],
  [{ red: { holder: 'bot', bot: 'genius' } }, 'red.bot'],
  [{ red: { holder: 'me', bot: 'random' } }, 'red.bot'],
  [{ red: BOT, table: 'real' }, 'red.holder'],
  [{ umpire: BOT }, 'umpire.holder'],
  [{ umpire: ME }, 'umpire.holder'],
  [{ clock: { seconds: 0, increment: 0 } }, 'clock.seconds'],
])('creating with %j is a 400 that names %s', async (change, field) => {
  const guest = await server.guest();
  const { status, body } = await guest.post('/battles', { scenario: 'dawn', blue: ME, red: ME, ...change });
  expect([status, body.mistakes[0].field]).toEqual([400, field]);
  expect((await guest.get('/battles')).body.edges).toEqual([]);
});

test('my battles page newest first, in as many queries for many as for one', async () => {
  const { id, red } = await server.battle();
  const ids = [id];
  while (ids.length < 7) ids.unshift((await red.create({ blue: ME, red: BOT })).battle.id);
  const page = (first: number, after?: string) =>
    red.ask(
      `query ($first: Int, $after: String) { myBattles(first: $first, after: $after) {
        edges { node { id seq waitingFor moment { turn } seats { name } } } pageInfo { hasNextPage endCursor } } }`,
      { first, after },
    );
  const start = await page(4);
  const rest = await page(4, start.pageInfo.endCursor);
  expect([...start.edges, ...rest.edges].map(({ node }) => node.id)).toEqual(ids);
  expect([start.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([true, false]);
  expect(rest.edges.at(-1).node).toEqual({
    id,
    seq: 3,
    waitingFor: ['blue'],
    moment: { turn: 1 },
    seats: [{ name: 'Sample Blue' }, { name: 'Sample Red' }],
  });
  expect((await red.get('/battles?after=junk')).status).toBe(400);

  // The server's own sweeps add queries at any moment, so the fewest of several tries is the request's.
  const spy = jest.spyOn(pg.Client.prototype, 'query');
  let fewest = Infinity;
  for (let tries = 0; tries < 50 && fewest > 2; tries++) {
    spy.mockClear();
    await page(7);
    fewest = Math.min(fewest, spy.mock.calls.length);
  }
  spy.mockRestore();
  expect(fewest).toBe(2);
});
