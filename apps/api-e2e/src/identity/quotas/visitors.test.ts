import { addressKeyOf } from '@sandtable/server-identity/testing';
import { BOT, ENDLESS, INVITED, ME, shoot, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount } from '@sandtable/test-kit/server';
import { randomBytes } from 'node:crypto';
import { newBrowser, outcomeOf } from '../accounts/testing/browser';

const server = serverForSuite({ addressQuotaMb: 1, trustedProxies: ['loopback'] });
const query = (sql: string, values?: unknown[]) => server.database.manager.query(sql, values);
const isStored = async (id: string) =>
  (await query('SELECT FROM entry WHERE battle_id = $1', [id])).length > 0;
const remove = (client: Client, id: string) => client.post(`/battles/${id}`, undefined, 'DELETE');
const newBattle = (client: Client) => client.post('/battles', { scenario: 'dawn', blue: ME, red: ME });

async function guestAt(address: string): Promise<Client> {
  const guest = await server.guest();
  guest.headers['x-forwarded-for'] = address;
  return guest;
}

/** A battle whose log takes 600 KB, which no request has carried. */
async function largeBattle(guest: Client): Promise<string> {
  const { id } = (await guest.create({ blue: ME, red: ME, options: ENDLESS })).battle;
  await query('INSERT INTO reason VALUES ($1, 1, $2)', [id, randomBytes(450_000).toString('base64')]);
  await shoot(guest, id, 55);
  await until(
    async () => (await query('SELECT FROM storage_use WHERE id = $1 AND bytes > 500000', [id])).length,
  );
  return id;
}

test.each([
  ['2001:db8:0:1::1', '2001:DB8:0:1:ffff::2', true],
  ['2001:db8:0:1::1', '2001:db8:0:2::1', false],
  ['::ffff:192.0.2.1', '192.0.2.1', true],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
])('%s and %s are one address: %s', (one, other, isSame) => {
  expect(addressKeyOf(one) === addressKeyOf(other)).toBe(isSame);
});

test('an address is stopped for a day and no other is, and a removed battle gives its room back', async () => {
  const [first, second, third] = [
    await guestAt('2001:db8::1'),
    await guestAt('2001:db8::2'),
    await guestAt('2001:db8::3'),
  ];
  const id = await largeBattle(first);
  await largeBattle(second);
  expect((await newBattle(third)).body).toMatchObject({ status: 403, quota: 'address' });
  expect((await newBattle(await guestAt('192.0.2.1'))).status).toBe(201);

  expect((await remove(first, id)).status).toBe(200);
  expect((await first.get(`/battles/${id}`)).status).toBe(404);
  await largeBattle(third);
  expect((await newBattle(first)).body.quota).toBe('address');
  await query(`UPDATE address_use SET expires_at = now()`);
  expect((await newBattle(first)).status).toBe(201);
  await until(async () => !(await isStored(id)));
});

test('erasure deletes the battles that nobody else is in, and no statement can mark another', async () => {
  const [person, opponent] = [await newBrowser(server), await server.guest()];
  const alone = (await person.create({ blue: ME, red: BOT, options: ENDLESS })).battle.id;
  const { battle, invitations } = await person.create({ blue: ME, red: INVITED });
  await opponent.post(`/invitations/${invitations[0].token}/claim`);
  expect(await outcomeOf(person, 'eraseMe')).toBe('ok');
  await until(async () => !(await isStored(alone)));
  expect((await opponent.get(`/battles/${battle.id}`)).status).toBe(200);
  await expect(query(`UPDATE battle SET ruleset = '' WHERE id = $1`, [battle.id])).rejects.toThrow(
    'The log is immutable',
  );
});

test("an administrator erases one address's visitors, with their battles and clubs, and nobody else", async () => {
  const administrator = await newAccount(server, 'Sample', true);
  const founder = await newAccount(server);
  founder.headers['x-forwarded-for'] = '192.0.2.9';
  const club = await founder.ask('mutation { createClub(input: { name: "Sample" }) { ... on Club { id } } }');
  expect(club.id).toBeDefined();
  const [one, two, bystander] = [
    await guestAt('192.0.2.9'),
    await guestAt('192.0.2.9'),
    await guestAt('192.0.2.10'),
  ];
  const between = async (opponent: Client): Promise<string> => {
    const { battle, invitations } = await one.create({ blue: ME, red: INVITED });
    await opponent.post(`/invitations/${invitations[0].token}/claim`);
    return battle.id;
  };
  const [theirs, shared] = [await between(two), await between(bystander), await largeBattle(two)];
  const groups = async () =>
    (
      await administrator.ask(
        '{ visitorGroups { ... on VisitorGroups { groups { id people bytes isOneAddress } } } }',
      )
    ).groups;
  const erase = (address: string) =>
    administrator.ask(
      `mutation { eraseVisitors(group: "${addressKeyOf(address)}") { ... on ErasedVisitors { erased hasMore } } }`,
    );
  const group = async () => (await groups()).find(({ id }: any) => id === addressKeyOf('192.0.2.9'));
  expect(await group()).toMatchObject({ people: 3, isOneAddress: true });
  expect((await group()).bytes).toBeGreaterThan(500_000);

  expect(await erase('192.0.2.9')).toEqual({ erased: 3, hasMore: false });
  expect((await group()).bytes).toBeLessThan(50_000);
  expect(await query('SELECT FROM club WHERE id = $1', [club.id])).toEqual([]);
  await until(async () => !(await isStored(theirs)));
  expect((await bystander.get(`/battles/${shared}`)).status).toBe(200);
});
