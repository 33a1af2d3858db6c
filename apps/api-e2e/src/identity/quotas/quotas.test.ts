import { jpeg } from '@sandtable/server-battles/testing';
import { MB } from '@sandtable/server-platform';
import { BOT, ENDLESS, ME, numbers, shoot, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, type TestServer } from '@sandtable/test-kit/server';
import { randomBytes } from 'node:crypto';
import { FIRST_WON, TestEvent, WITH_BATTLES } from '../../competitions/testing/event';

/** Noise, which Postgres cannot compress. A scan has no byte 0xff. */
function photoOf(kilobytes: number): string {
  const noise = randomBytes(kilobytes * 1024).map((byte) => Math.min(byte, 0xfe));
  const image = jpeg({ bytes: noise.length });
  image.set(noise, image.length - noise.length - 2);
  return image.toString('base64');
}

const PHOTO = photoOf(300);
const addPhoto = (client: Client, id: string, data = PHOTO) =>
  client.post(`/battles/${id}/photos`, { seq: 1, data });
const newBattle = (client: Client) => client.post('/battles', { scenario: 'dawn', blue: ME, red: ME });

async function ownBattle(client: Client): Promise<string> {
  return (await client.create({ blue: ME, red: ME, options: ENDLESS })).battle.id;
}

async function measured({ database }: TestServer, condition: string): Promise<number> {
  return (
    await database.manager.query(`SELECT sum(bytes)::float8 AS bytes FROM storage_use WHERE ${condition}`)
  )[0].bytes;
}

describe('small quotas', () => {
  const server = serverForSuite({ guestQuotaMb: 1, accountQuotaMb: 2, serverQuotaMb: 100 });
  beforeAll(async () => {
    await server.database.manager.query(
      'CREATE TABLE unheard_of (guest_id uuid REFERENCES guest, data text)',
    );
    await server.database.manager.query('ALTER TABLE unheard_of ALTER data SET STORAGE EXTERNAL');
    await server.restart();
  });
  const store = async (client: Client, megabytes: number) => {
    const { id } = await client.ask('{ me { id } }');
    await server.database.manager.query(`INSERT INTO unheard_of VALUES ($1, repeat('x', $2))`, [
      id,
      megabytes * MB,
    ]);
    await client.ask('mutation { renameGuest(name: "Sample") { __typename } }');
    await until(async () => (await measured(server, `payer_id = '${id}'`)) > megabytes * MB);
  };
  afterEach(async () => {
    await server.database.manager.query('TRUNCATE unheard_of');
    await server.restart({ diskReserveMb: undefined });
    await until(async () => (await measured(server, 'true')) < 10 * MB);
  });

  test("a guest's quota holds against requests sent together, is named, and deleting gives room back", async () => {
    const { id, blue, red } = await server.battle();
    const replies = await Promise.all(numbers(1, 6).map(() => addPhoto(blue, id)));
    expect(replies.filter(({ status }) => status === 201).length).toBeLessThanOrEqual(3);
    while ((await addPhoto(blue, id)).status === 201);
    expect((await addPhoto(blue, id)).body).toMatchObject({
      status: 403,
      code: 'quota',
      quota: 'guest',
      detail: expect.stringContaining("A guest's quota is 1 MB"),
    });
    expect((await addPhoto(red, id)).status).toBe(201);

    const own = replies.find(({ status }) => status === 201)!;
    await red.ask('mutation ($id: ID!) { deletePhoto(id: $id) { __typename } }', { id: own.body.id });
    expect((await addPhoto(blue, id)).status).toBe(201);
  });

  test('a table that nobody listed counts; whoever is over a quota still reads, plays and ends a battle, but bots wait', async () => {
    const guest = await server.guest();
    const id = await ownBattle(guest);
    const bots = (await guest.create({ blue: BOT, red: BOT, pace: 0, options: ENDLESS })).battle.id;
    await store(guest, 2);
    const paused = `SELECT FROM battle WHERE id = $1 AND due_at > now() + interval '30 seconds'`;
    await until(async () => (await server.database.manager.query(paused, [bots])).length);

    expect((await newBattle(guest)).body.quota).toBe('guest');
    const { body } = await guest.graphql(
      'mutation ($id: ID!) { sendMessage(battle: $id, input: { text: "Hello" }) { __typename } }',
      { id },
    );
    expect(body.errors[0].extensions).toEqual({ code: 'quota', quota: 'guest' });
    await shoot(guest, id, 5);
    expect((await guest.order(id, 'Concede', { seat: 'blue' })).status).toBe(201);
  });

  test("guests and new accounts who fill their share stop no member's games, results or sign-ins", async () => {
    const club = await newClub(server);
    await server.database.manager.query(
      `UPDATE account SET created_at = now() - interval '8 days' WHERE guest_id = $1`,
      [club.owner.guestId],
    );
    const [stranger, newcomer, phone] = [
      await server.guest(),
      await newAccount(server),
      await server.guest(),
    ];
    const [ownId, opponent] = [await ownBattle(stranger), await server.guest()];
    await store(stranger, 21);
    expect([(await newBattle(phone)).body.quota, (await newBattle(newcomer)).body.quota]).toEqual([
      'visitors',
      'visitors',
    ]);

    await store(await server.guest(), 20);
    const refusal = await until(async () => (await stranger.order(ownId, 'Shoot')).body.quota);
    expect(refusal).toBe('visitors');
    expect((await stranger.order(ownId, 'Concede', { seat: 'blue' })).status).toBe(201);

    expect((await newBattle(club.member)).status).toBe(201);
    const event = await TestEvent.open(server, club, 'ABCD', WITH_BATTLES);
    const [online, atTable] = await event.next();
    expect(await event.byLink(online!.first, 'takeSeat', { game: online!.id }, phone)).toBe('ok');
    expect(await event.byLink(online!.second, 'takeSeat', { game: online!.id }, opponent)).toBe('ok');
    expect((await phone.order((await event.game(online!)).battle!.id, 'Shoot')).status).toBe(201);
    expect(await event.rule(atTable!, FIRST_WON)).toBe('ok');
    const signIn =
      'mutation { signIn(input: { username: "nobody", password: "Sample password" }) { __typename } }';
    expect(await server.client().ask(signIn)).toEqual({ __typename: 'Forbidden' });
  });

  test("the last of the server's quota is kept for administrators' clubs, and the disk's reserve for play", async () => {
    const [club, veteran] = [await newClub(server), await newAccount(server)];
    const { manager } = server.database;
    await manager.query('UPDATE account SET is_administrator = true WHERE guest_id = $1', [
      club.owner.guestId,
    ]);
    await manager.query(`UPDATE account SET created_at = now() - interval '8 days'`);
    await server.restart({ serverQuotaMb: 20 });
    await store(await newAccount(server), 16);
    expect((await newBattle(veteran)).body.detail).toContain("This server's quota of 20 MB");
    const id = await ownBattle(club.member);

    await server.restart({ diskReserveMb: 100_000_000 });
    expect((await newBattle(club.member)).body.quota).toBe('disk');
    await shoot(club.member, id, 2);
  });
});

describe('the default quotas', () => {
  const server = serverForSuite({ rates: {} });

  test('a club night meets none, even of a new club: 32 guests at one address, three rounds, a photo of each table', async () => {
    const club = await newClub(server);
    const names = numbers(1, 32).map((number) => `Sample ${number}`);
    const event = await TestEvent.open(server, club, names, { ...WITH_BATTLES, settings: { rounds: 3 } });
    const phones = new Map(
      await Promise.all(names.map(async (name) => [name, await server.guest(name)] as const)),
    );
    const photo = photoOf(690);
    for (let round = 1; round <= 3; round++) {
      await event.next();
      const games = await until(async () =>
        [await event.games()].find((all) => all.every(({ battle }) => battle)),
      );
      await Promise.all(
        games.map(async ({ id, first, second, battle }) => {
          for (const player of [first, second!])
            expect(await event.byLink(player, 'takeSeat', { game: id }, phones.get(player.name))).toBe('ok');
          const phone = phones.get(first.name)!;
          expect((await addPhoto(phone, battle!.id, photo)).status).toBe(201);
          expect((await phone.post(`/battles/${battle!.id}/chat`, { text: 'Good game' })).status).toBe(201);
          expect((await phone.order(battle!.id, 'Concede')).status).toBe(201);
        }),
      );
      await until(async () => (await event.games()).every(({ result }) => result));
    }
    await until(async () => (await measured(server, 'of_visitor')) > 48 * 690 * 1024);
  });
});
