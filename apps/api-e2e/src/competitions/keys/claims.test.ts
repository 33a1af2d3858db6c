import { until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, type TestClub } from '@sandtable/test-kit/server';
import { signedUp, signIn, newBrowser } from '../../identity/accounts/testing/browser';
import { gameOf, keyIn, mutate, TestEvent, WITH_BATTLES } from '../testing/event';

// Embedded, since a second connection inside one of these transactions would deadlock there.
const server = serverForSuite({ embedded: true });
let club: TestClub;
beforeAll(async () => void (club = await newClub(server)));

async function hall(names = 'AB', plan: object = WITH_BATTLES) {
  const event = await TestEvent.open(server, club, names, plan);
  const hallKey = keyIn((await event.read()).hallLink!);
  /** The claim's key, or the failure's code. */
  async function claim(phone: Client, name: string, more: object = {}): Promise<string> {
    const args = { competition: event.id, entrant: (await event.entrant(name)).id, key: hallKey, ...more };
    const { me, code } = await mutate(phone, 'claimEntrant', args, 'me { link { path } }');
    return code ?? keyIn(me.link);
  }
  const nameBy = (key: string) =>
    event.read(server.client(), key).then(
      ({ me }) => me?.name,
      () => 'refused',
    );
  return { event, hallKey, claim, nameBy };
}

const seatsOf = async (phone: Client, battle: string) =>
  (await phone.get(`/battles/${battle}`)).body.mySeats ?? [];

test('a browser takes one name, under a key that only it has and that the database does not hold', async () => {
  const { event, hallKey, claim, nameBy } = await hall('ABCD');
  const [phone, other] = [await server.guest(), await server.guest()];
  const lost = await claim(phone, 'A');
  const key = await claim(phone, 'A');
  expect([await nameBy(lost), await nameBy(key)]).toEqual(['refused', 'A']);
  expect([await claim(phone, 'B'), await claim(other, 'A')]).toEqual(['one-name', 'link-taken']);

  const stranger = server.client();
  expect(await nameBy(await claim(stranger, 'B'))).toBe('B');
  expect(await claim(stranger, 'C')).toBe('one-name');
  expect(await nameBy(await claim(stranger, 'C', { browser: 'another' }))).toBe('C');

  const { link, hallClaim } = await event.entrant('A');
  expect([keyIn(link!) === key, hallClaim]).toEqual([
    false,
    { browser: expect.any(String), at: expect.any(Number) },
  ]);
  const seen = await event.read(phone, key);
  expect(seen.entrants.map(({ link }) => link && keyIn(link))).toEqual([key, null, null, null]);
  expect([seen.hallLink, seen.widgetKey, seen.me!.hallClaim]).toEqual([null, null, null]);
  const stored = JSON.stringify(await server.database.manager.query('SELECT * FROM competition, entrant'));
  expect([key, hallKey, keyIn(link!)].filter((each) => stored.includes(each))).toEqual([]);
});

test('"This is not me" frees the name and the browser', async () => {
  const { event, claim, nameBy } = await hall();
  const phone = await server.guest();
  const key = await claim(phone, 'A');
  const release = async (name: string) =>
    event.try('releaseEntrant', { entrant: (await event.entrant(name)).id, key }, phone);
  expect([await release('B'), await release('A'), await nameBy(key)]).toEqual(['not-you', 'ok', 'refused']);
  expect(await nameBy(await claim(phone, 'B'))).toBe('B');
  expect(await nameBy(await claim(await server.guest(), 'A'))).toBe('A');
});

test('claims end with check-in, until an organiser reopens them', async () => {
  const { event, claim, nameBy } = await hall('ABCD', {});
  const tryName = async (name: string, more?: object) => claim(await server.guest(), name, more);
  await event.do('setCheckInOpen', { open: true });
  const early = await tryName('A');
  await event.do('setCheckInOpen', { open: false });
  expect([await tryName('B'), await nameBy(early)]).toEqual(['claims-closed', 'A']);
  await event.do('setClaimsOpen', { open: true });
  await event.next();
  expect(await nameBy(await tryName('B'))).toBe('B');

  await event.do('renewHallLink');
  expect([await tryName('C'), await nameBy(early)]).toEqual(['wrong-key', 'A']);
  expect(await nameBy(await tryName('C', { key: keyIn((await event.read()).hallLink!) }))).toBe('C');
});

test('cancelling a claim ends its key, its streams and its seat, even after a sign-in, with an entry in the log', async () => {
  const { event, claim, nameBy } = await hall();
  const phone = await newBrowser(server, 'Sample Impostor');
  const key = await claim(phone, 'A');
  const game = gameOf(await event.next(), 'A');
  const battle = game.battle!.id;
  await event.do('takeSeat', { game: game.id, key }, phone);
  await signedUp(server, { username: 'impostor' });
  await signIn(phone, 'impostor');
  const [seat] = await seatsOf(phone, battle);
  const feeds = [
    await phone.events(`/battles/${battle}/updates?after=0`),
    server
      .client()
      .subscribe(
        `subscription { competitionChanged(competition: "${event.id}", key: "${key}") { __typename } }`,
      ),
  ];
  await until(() => feeds.every(({ items }) => items.length > 0));

  await event.do('cancelClaim', { entrant: (await event.entrant('A')).id });
  await until(() => feeds.every(({ ended, errors }) => ended || errors.length > 0));
  expect([await nameBy(key), await seatsOf(phone, battle)]).toEqual(['refused', []]);
  expect((await server.storedEntries(battle)).at(-1)).toMatchObject({ seat, order: { how: 'withdrawn' } });

  const own = await server.guest();
  await event.do('takeSeat', { game: game.id, key: await claim(own, 'A') }, own);
  expect(await seatsOf(own, battle)).toEqual([seat]);
});

test("a claim takes no occupied seat, and never the second of a battle; the organiser's link does", async () => {
  const { event, claim } = await hall();
  const [phone, other] = [await server.guest(), await server.guest()];
  const key = await claim(phone, 'A');
  const [game] = await event.next();
  const [A, battle] = [await event.entrant('A'), game!.battle!.id];
  const sit = (client: Client, by: string) => event.try('takeSeat', { game: game!.id, key: by }, client);
  expect([await sit(phone, key), await sit(phone, key), await sit(other, key)]).toEqual([
    'ok',
    'ok',
    'seat-occupied',
  ]);
  expect([await sit(other, keyIn(A.link!)), await sit(phone, key)]).toEqual(['ok', 'seat-occupied']);

  await event.do('releaseEntrant', { entrant: A.id, key }, phone);
  expect(await sit(phone, await claim(phone, 'B'))).toBe('seat-occupied');
  expect(await seatsOf(other, battle)).toHaveLength(1);
  await event.do('renewEntrantLink', { entrant: A.id });
  expect(await seatsOf(other, battle)).toEqual([]);
});
