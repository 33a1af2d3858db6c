import { INVITED, ME, until, UPDATES, type Client } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { TestServer } from '@sandtable/test-kit/server';
import { newProgram } from '../tokens/testing/tokens';
import { newBrowser, newUsername, outcomeOf, PASSWORD, signedUp, signIn, signUp } from './testing/browser';

const server = serverForSuite();
const whoIs = async (client: Client) => (await client.ask('{ myAccount { username } }'))?.username;
const battlesOf = async (client: Client) =>
  (await client.get('/battles')).body.edges.map(({ node }: any) => node);
const signOut = (client: Client) => client.ask('mutation { signOut { __typename } }');

/** Somebody who has copied a browser's cookies as they are now. */
function copyOf({ cookies }: Client, at = server): Client {
  return Object.assign(at.client(), { cookies: new Map(cookies) });
}

test('signing up keeps what the guest had, and its old cookie stops working', async () => {
  const browser = await newBrowser(server, 'Sample Guest');
  const [{ id }, before] = [(await browser.get('/me')).body, copyOf(browser)];
  const { battle } = await browser.create({ blue: ME, red: INVITED });
  expect(await signUp(browser, { username: ' Ünï.Code ' })).toMatchObject({
    id,
    username: 'ünï.code',
    name: 'Sample Guest',
  });
  expect(await battlesOf(browser)).toMatchObject([{ id: battle.id, mySeats: ['blue'] }]);
  expect((await before.get('/me')).status).toBe(401);
  expect((await signUp(await newBrowser(server), { username: 'ÜNÏ.CODE' })).code).toBe('username-taken');
  expect((await signUp(browser)).code).toBe('signed-in');
});

test.each([
  [{ password: 'too short' }, 'at least 10'],
  [{ password: 'abababababab' }, 'too easy'],
  [{ password: 'Password1234' }, 'too easy'],
  [{ username: 'long-username', password: 'Long-Username' }, 'cannot be the username'],
  [{ username: 'two words' }, 'no spaces'],
  [{ password: 'long words '.repeat(20) }, 'password'],
])('signing up with %j is refused', async (input, words) => {
  await expect(signUp(server.client(), input)).rejects.toThrow(words);
});

test("a session's cookie is hidden from scripts, and no other site can use it or sign a browser in", async () => {
  const browser = await signedUp(server);
  expect((await browser.post('/session')).headers.get('set-cookie')).toMatch(
    /_session=.*; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  const query = 'mutation { signOut { __typename } }';
  const statuses = [
    await browser.send('POST', '/graphql', JSON.stringify({ query }), { 'content-type': 'text/plain' }),
    await browser.send('GET', `/graphql?query=${encodeURIComponent(query)}`),
    await browser.send('GET', `/graphql?query=${encodeURIComponent(query)}`, undefined, {
      'apollo-require-preflight': '1',
    }),
  ].map(({ status }) => status);
  expect(statuses).toEqual([415, 400, 405]);
  const foreign = await browser.send('POST', '/graphql', JSON.stringify({ query }), {
    origin: 'http://elsewhere.example',
  });
  expect(foreign.body.data.signOut.__typename).toBe('Forbidden');
  expect(await whoIs(browser)).toBe(browser.username);

  const lured = Object.assign(server.client(), { headers: { origin: 'http://elsewhere.example' } });
  expect((await signIn(lured, browser.username)).code).toBe('foreign-origin');
});

test('signing out ends that session and its subscriptions, and no other', async () => {
  const browser = await signedUp(server);
  const phone = await newBrowser(server);
  await signIn(phone, browser.username);
  const { id } = (await browser.create({ blue: ME, red: ME })).battle;
  const copy = copyOf(browser);
  const [ended, kept] = [copy, phone].map((client) => client.subscribe(UPDATES, { id, after: 2 }));
  const events = await copy.events(`/battles/${id}/updates?after=2`);
  await until(() => ended!.items.length && kept!.items.length && events.items.length);

  await signOut(browser);
  await phone.order(id, 'Shoot');
  await until(() => ended!.ended && events.errors.length && kept!.items.length === 2);
  expect(ended!.items.map(({ __typename }) => __typename)).toEqual(['BattleUpdate', 'Forbidden']);
  expect(events.items).toHaveLength(1);
  expect([await whoIs(copy), await whoIs(phone)]).toEqual([undefined, browser.username]);
});

test('a new password ends every other session and token, and replaces this one', async () => {
  const browser = await signedUp(server);
  const [program, copy] = [await newProgram(server, browser), copyOf(browser)];
  expect(await whoIs(program)).toBe(browser.username);

  const change = (current: string) =>
    outcomeOf(browser, `changePassword(current: "${current}", password: "another phrase")`);
  expect([await change('not the one'), await change(PASSWORD)]).toEqual(['wrong-password', 'ok']);
  expect([await whoIs(browser), await whoIs(copy), (await program.get('/me')).status]).toEqual([
    browser.username,
    undefined,
    401,
  ]);
  expect((await signIn(copy, browser.username)).code).toBe('wrong-password');
  expect((await signIn(copy, browser.username, { password: 'another phrase' })).id).toBe(browser.guestId);
});

test('a session that has run out is nobody', async () => {
  const browser = await signedUp(server);
  await server.database.manager.query('UPDATE credential SET expires_at = now() WHERE guest_id = $1', [
    browser.guestId,
  ]);
  expect(await whoIs(browser)).toBeUndefined();
});

test('guesses are throttled alike for a name that exists and one that does not, and club-mates still get in', async () => {
  const [target, clubMate, guesser] = [await signedUp(server), await signedUp(server), server.client()];
  const guessAt = async (username: string) => {
    const answers = await Promise.all(
      Array.from({ length: 14 }, () => signIn(guesser, username, { password: 'guess' })),
    );
    return answers.map(({ code, message }) => `${code}: ${message}`).sort();
  };
  const answers = await guessAt(target.username);
  expect(answers.filter((each) => each.startsWith('wrong-password'))).toHaveLength(10);
  expect(await guessAt(newUsername())).toEqual(answers);
  expect((await signIn(guesser, target.username)).code).toBe('too-many-guesses');
  for (let time = 0; time < 12; time++)
    expect((await signIn(guesser, clubMate.username)).id).toBe(clubMate.guestId);

  await server.database.manager.query('UPDATE throttle SET expires_at = now()');
  expect((await signIn(guesser, target.username)).id).toBe(target.guestId);
});

test("signing in hands over the guest's seats, chat and scenarios, unless it is told not to", async () => {
  const [account, browser] = [await signedUp(server), await newBrowser(server)];
  const { id } = (await browser.create({ blue: ME, red: ME })).battle;
  await browser.post(`/battles/${id}/chat`, { text: 'Mine' });
  await browser.post('/saved-scenarios', { text: (await browser.get('/scenarios/dawn')).body.text });

  await signIn(browser, account.username, { bringGuest: false });
  expect(await battlesOf(account)).toEqual([]);
  await signOut(browser);
  await signIn(browser, account.username);
  expect(await battlesOf(account)).toMatchObject([{ id, mySeats: ['blue', 'red'], createdByMe: true }]);
  expect((await account.get(`/battles/${id}/chat`)).body.edges).toHaveLength(1);
  expect((await account.get('/saved-scenarios')).body.edges).toHaveLength(1);
  await signOut(browser);
  expect((await browser.get('/me')).status).toBe(401);
});

test.each(['red', 'umpire'])(
  "signing in never adds the %s seat to blue's, and the guest keeps it",
  async (seat) => {
    const [account, browser] = [await signedUp(server), await newBrowser(server)];
    const { battle, invitations } = await account.create({ blue: ME, red: INVITED, umpire: INVITED });
    await browser.post(`/invitations/${invitations.find((each: any) => each.seat === seat).token}/claim`);
    const other = (await browser.create({ blue: ME, red: INVITED })).battle;

    await signIn(browser, account.username);
    expect(await battlesOf(browser)).toMatchObject([{ id: other.id }, { id: battle.id, mySeats: ['blue'] }]);
    expect((await browser.get(`/battles/${battle.id}/state?viewer=${seat}`)).status).toBe(403);
    await signOut(browser);
    expect(await battlesOf(browser)).toMatchObject([{ id: battle.id, mySeats: [seat] }]);
  },
);

describeOnPostgres('with two processes', () => {
  test("signing out at one ends the other's subscriptions", async () => {
    const second = await new TestServer(server.options).start();
    try {
      const browser = await signedUp(server);
      const { id } = (await browser.create({ blue: ME, red: ME })).battle;
      const feed = copyOf(browser, second).subscribe(UPDATES, { id, after: 2 });
      await until(() => feed.items.length);
      await signOut(browser);
      await until(() => feed.ended);
      expect(feed.items.at(-1)).toEqual({ __typename: 'Forbidden' });
    } finally {
      await second.stop();
    }
  });
});

test('with guest play off a guest can do nothing, and finds his battles by signing up', async () => {
  const browser = await newBrowser(server);
  const { battle, invitations } = await browser.create({ blue: ME, red: INVITED });
  await server.restart({ guestPlay: false });
  const attempts = [
    await server.client().post('/guests'),
    await server.client().post('/session'),
    await browser.post('/battles', { scenario: 'dawn', blue: ME, red: ME }),
    await browser.post(`/invitations/${invitations[0].token}/claim`),
    await browser.order(battle.id, 'Concede'),
  ];
  expect(attempts.map(({ status }) => status)).toEqual([403, 403, 401, 401, 401]);
  await signUp(browser);
  expect(await battlesOf(browser)).toMatchObject([{ id: battle.id }]);
  expect((await (await signedUp(server)).post(`/invitations/${invitations[0].token}/claim`)).status).toBe(
    200,
  );
});
