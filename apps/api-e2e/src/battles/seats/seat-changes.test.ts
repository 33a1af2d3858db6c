import { RULESETS } from '@sandtable/api/testing';
import { verify } from '@sandtable/battle';
import { eventTypes, INVITED, ME, until, UPDATES, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';

const server = serverForSuite({ rulesets: [DUEL, ...RULESETS] });
const SIGN_UP = 'mutation ($input: SignUpInput!) { signUp(input: $input) { __typename } }';
const SIGN_IN = 'mutation ($input: SignInInput!) { signIn(input: $input) { __typename } }';
const MINUTE = 60_000;
const DAY = 24 * 60;

const offer = (client: Client, id: string, seat = 'red') => client.post(`/battles/${id}/seats/${seat}/offer`);
const keep = (client: Client, id: string) =>
  client.post(`/battles/${id}/seats/red/offer`, undefined, 'DELETE');
const claim = (client: Client, token: string) => client.post(`/invitations/${token}/claim`);

function after<Result>(minutes: number, work: () => Promise<Result>): Promise<Result> {
  const now = Date.now.bind(Date);
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => now() + minutes * MINUTE);
  return work().finally(() => clock.mockRestore());
}

async function lastSentence(client: Client, id: string): Promise<string> {
  return (await client.get(`/battles/${id}/timeline?last=1`)).body.edges[0].node.events[0].sentence;
}

async function listed(client: Client): Promise<object[]> {
  return (await client.get('/battles')).body.edges.map(({ node }: any) => node);
}

function browser(): Client {
  return Object.assign(server.client(), { cookies: new Map<string, string>() });
}

test('a seat that is shared is played from the other phone, until it is kept or either seat passes', async () => {
  const { id, blue, red } = await server.battle();
  const share = (client: Client) => client.post(`/battles/${id}/seats/red/sharing`);
  const seatsOf = async (client: Client) => (await client.get(`/battles/${id}`)).body.mySeats;
  expect((await share(blue)).status).toBe(403);
  await share(red);
  expect([await seatsOf(blue), await seatsOf(red)]).toEqual([['blue', 'red'], ['red']]);
  expect(await lastSentence(blue, id)).toBe(
    "The seat of Red can now be played from the opponent's phone too.",
  );
  await keep(red, id);
  expect(await seatsOf(blue)).toEqual(['blue']);

  await share(red);
  await claim(await server.guest(), (await offer(red, id)).body.token);
  expect(await seatsOf(blue)).toEqual(['blue']);
});

test("a holder hands a seat over by an entry, and the former holder's token and streams end", async () => {
  const { id, blue, red } = await server.battle({ visibility: 'public' });
  const program = server.client((await red.post(`/battles/${id}/seats/red/token`)).body.token);
  const [socket, events] = [
    red.subscribe(UPDATES, { id, after: 2 }),
    await red.events(`/battles/${id}/updates`),
  ];
  await until(() => socket.items.length > 0);
  const { token } = (await offer(red, id)).body;
  expect((await claim(blue, token)).body.code).toBe('already-seated');

  const friend = await server.guest();
  expect((await claim(friend, token)).body.mySeats).toEqual(['red']);
  expect((await claim(await server.guest(), token)).body.code).toBe('invitation-used');
  expect(await lastSentence(blue, id)).toBe('The seat of Red is handed over by its holder.');
  await until(() => socket.ended && events.ended);
  expect((await red.get(`/battles/${id}/state?viewer=red`)).status).toBe(403);
  expect((await program.order(id, 'Concede')).status).toBe(401);

  await blue.order(id, 'Shoot');
  await friend.order(id, 'Concede');
  expect(verify([DUEL], await server.storedEntries(id))).toMatchObject({ ok: true });
});

test("the creator's offer of a taken seat is an entry, and waits for its holder to contest it", async () => {
  const { id, blue, red } = await server.battle();
  expect((await offer(red, id, 'blue')).body.code).toBe('not-the-creator');
  await offer(blue, id);
  const { token } = (await offer(blue, id)).body;
  expect((await eventTypes(red, id)).filter((type) => type === 'SeatOffered')).toHaveLength(1);
  const { seatOffers, at } = await red.state(id);
  expect(seatOffers).toEqual([{ seat: 'red', opensAt: at + DAY * MINUTE }]);

  const newPhone = await server.guest();
  expect((await after(DAY - 1, () => claim(newPhone, token))).body.code).toBe('offer-not-open');
  expect((await after(DAY, () => claim(newPhone, token))).body.mySeats).toEqual(['red']);
  expect(await lastSentence(blue, id)).toMatch('did not contest');

  expect((await red.state(id)).viewer).toBe('spectator');
  expect((await red.get(`/battles/${id}/state?viewer=red`)).status).toBe(403);
  expect((await red.order(id, 'Concede')).status).toBe(403);
  expect(await listed(red)).toMatchObject([{ id, mySeats: [], mySeatOnOffer: false, mySeatTakenOver: true }]);
  expect((await (await server.guest()).state(id)).code).toBe('private-battle');
});

test.each([
  ['keeping it', keep],
  ['any order', (red: Client, id: string) => red.order(id, 'OfferDraw')],
])('a holder ends the offer of their seat by %s', async (_how, contest) => {
  const { id, blue, red } = await server.battle();
  const { token } = (await offer(blue, id)).body;
  const warnings = async (client: Client) => [
    (await listed(client)).filter(({ mySeatOnOffer }: any) => mySeatOnOffer).length,
    (await client.get('/my-games')).body.seatsOnOffer.length,
  ];
  expect([await warnings(red), await warnings(blue)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
  await contest(red, id);
  expect(await warnings(red)).toEqual([0, 0]);
  const stranger = await server.guest();
  expect((await after(DAY, () => claim(stranger, token))).status).toBeGreaterThanOrEqual(400);
  expect(await red.state(id)).toMatchObject({ viewer: 'red', seatOffers: [] });
});

test("the umpire's offer is quick and replaces the creator's, who cannot borrow its wait", async () => {
  const { id, blue, red, invitations } = await server.battle({ umpire: INVITED });
  const umpire = await server.guest();
  await claim(umpire, invitations[1].token);
  await offer(blue, id);
  const { token } = (await offer(umpire, id)).body;
  const { seatOffers, at } = await red.state(id);
  expect(seatOffers).toEqual([{ seat: 'red', opensAt: at + 5 * MINUTE }]);
  expect((await offer(blue, id)).body.code).toBe('offer-open');
  const newPhone = await server.guest();
  expect((await after(5, () => claim(newPhone, token))).body.mySeats).toEqual(['red']);
});

test("a creator who is the umpire has only the creator's offer", async () => {
  const [host, red] = [await server.guest(), browser()];
  const { battle, invitations } = await host.create({ blue: INVITED, red: INVITED, umpire: ME });
  await red.post('/session', {});
  await claim(await server.guest(), invitations[0].token);
  await claim(red, invitations[1].token);
  await offer(host, battle.id);
  const { seatOffers, at } = await red.state(battle.id);
  expect(seatOffers).toEqual([{ seat: 'red', opensAt: at + DAY * MINUTE }]);
  await red.ask(SIGN_UP, { input: { username: 'sample-absent', password: 'a sample password' } });
  expect((await offer(host, battle.id)).body.code).toBe('seat-of-account');
});

test("signing up ends an offer, and only the umpire can offer an account's seat", async () => {
  const [host, umpire, stranger, red] = [
    await server.guest(),
    await server.guest(),
    await server.guest(),
    browser(),
  ];
  const {
    battle: { id },
    invitations,
  } = await host.create({ blue: ME, red: INVITED, umpire: INVITED });
  await red.post('/session', {});
  await claim(red, invitations[0].token);
  await claim(umpire, invitations[1].token);
  const offerable = async (client: Client) => (await client.get(`/battles/${id}`)).body.offerableSeats;
  expect(await offerable(host)).toEqual(['blue', 'red', 'umpire']);
  const { token } = (await offer(host, id)).body;
  await red.ask(SIGN_UP, { input: { username: 'sample-holder', password: 'a sample password' } });
  expect(await red.state(id)).toMatchObject({ viewer: 'red', seatOffers: [] });
  expect((await after(DAY, () => claim(stranger, token))).status).toBe(404);
  expect((await offer(host, id)).body.code).toBe('seat-of-account');
  expect(await Promise.all([host, red, umpire].map(offerable))).toEqual([
    ['blue', 'umpire'],
    ['red'],
    ['blue', 'red', 'umpire'],
  ]);
  const umpires = (await offer(umpire, id)).body.token;
  expect((await after(5, () => claim(stranger, umpires))).body.mySeats).toEqual(['red']);
});

test('signing in takes a seat to the account by an entry', async () => {
  const login = { username: 'sample-player', password: 'a sample password' };
  expect((await browser().ask(SIGN_UP, { input: login })).__typename).toBe('Account');
  const [host, guest] = [await server.guest(), browser()];
  const { battle, invitations } = await host.create({ blue: ME, red: INVITED });
  await guest.post('/session', {});
  await claim(guest, invitations[0].token);
  await guest.ask(SIGN_IN, { input: login });
  expect(await lastSentence(host, battle.id)).toMatch('passes to the account');
  expect((await guest.state(battle.id)).viewer).toBe('red');
});

describe('a recovery link', () => {
  const renew = async (guest: Client): Promise<string> =>
    (await guest.ask('mutation { renewRecoveryLink { ... on RecoveryLink { token } } }')).token;
  const recover = (client: Client, token: string, leaveGuest?: boolean) =>
    client.ask(
      `mutation ($token: String!, $leaveGuest: Boolean) { recoverGuest(token: $token, leaveGuest: $leaveGuest) {
        ... on Guest { name } ... on Failure { code } } }`,
      { token, leaveGuest },
    );

  test('moves a guest to another browser, by an entry, until it is renewed', async () => {
    const { id, blue, red } = await server.battle();
    const [old, token] = [await renew(red), await renew(red)];
    expect(JSON.stringify(await server.database.manager.query('SELECT * FROM guest'))).not.toContain(token);
    const phone = browser();
    expect(await recover(phone, old)).toEqual({ code: 'not-found' });
    expect(await recover(phone, token)).toEqual({ name: 'Sample Red' });
    expect((await phone.state(id)).viewer).toBe('red');
    expect((await red.get(`/battles/${id}`)).status).toBe(401);
    expect(await lastSentence(blue, id)).toMatch('recovery link');
  });

  test("neither takes nor drops a browser's own battles unasked, and opens no account", async () => {
    const [owner, other] = [browser(), browser()];
    for (const each of [owner, other]) await each.post('/session', {});
    const token = await renew(owner);
    await other.create({ blue: ME, red: ME });
    expect(await recover(other, token)).toEqual({ code: 'has-battles' });
    await recover(other, token, true);
    expect((await other.get('/battles')).body.edges).toEqual([]);

    await other.ask(SIGN_UP, { input: { username: 'sample-recovered', password: 'a sample password' } });
    expect(await recover(browser(), token)).toEqual({ code: 'not-found' });
  });
});
