import { jpeg } from '@sandtable/server-battles/testing';
import { forgetOldKeys } from '@sandtable/server-identity/testing';
import { INVITED, ME, type Client } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, TestServer } from '@sandtable/test-kit/server';
import { randomUUID } from 'node:crypto';
import { newBrowser, newUsername, PASSWORD } from '../accounts/testing/browser';
import { TestEvent } from '../../competitions/testing/event';

const server = serverForSuite();
const BATTLE = { scenario: 'dawn', blue: ME, red: INVITED };

const sql = (text: string, values?: unknown[]) => server.database.manager.query(text, values);
const post = (client: Client, key: string, path: string, body: unknown) =>
  client.send('POST', path === '/graphql' ? path : `/api/v1${path}`, JSON.stringify(body), {
    'idempotency-key': key,
  });
const mutate = (client: Client, key: string, mutation: string) =>
  post(client, key, '/graphql', { query: `mutation { ${mutation} }` });
const battlesOf = async (client: Client) => (await client.get('/battles')).body.edges.length;
const countOf = async (table: string) => (await sql(`SELECT count(*)::int FROM ${table}`))[0].count;

/** Stands in for a crash at one statement: nothing after it is stored. */
async function failingAt(event: string, condition: string, work: () => Promise<unknown>) {
  await sql(`CREATE OR REPLACE FUNCTION crash() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''crash''; END';
    CREATE TRIGGER crash BEFORE ${event} FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION crash()`);
  await work();
  await sql('DROP FUNCTION crash CASCADE');
}

test('whatever creates does so once, for repeats at once and later, which all get the first answer', async () => {
  const club = await newClub(server);
  const { owner } = club;
  const { id } = (await owner.create({ blue: ME, red: ME })).battle;
  await owner.order(id, 'Concede');
  const file = (await owner.get(`/battles/${id}/file`)).body;
  const { text } = (await owner.get('/scenarios/dawn')).body;
  const query = (mutation: string) => ({ query: `mutation { ${mutation} }` });
  const cases: [table: string, path: string, body: unknown][] = [
    ['battle', '/battles', BATTLE],
    [`battle WHERE ruleset = 'duel'`, '/imports', file],
    ['note', `/battles/${id}/notes`, { seq: 1, text: 'Here' }],
    ['photo', `/battles/${id}/photos`, { seq: 1, data: jpeg().toString('base64') }],
    ['chat_message', `/battles/${id}/chat`, { text: 'Well played' }],
    ['saved_scenario', '/saved-scenarios', { text }],
    ['club', '/graphql', query('createClub(input: { name: "Twice" }) { ... on Club { id } }')],
    ['player', '/graphql', query(`addPlayer(club: "${club.id}", input: { name: "Ann" }) { __typename }`)],
    [
      'competition',
      '/graphql',
      query(`createCompetition(club: "${club.id}", input: { name: "Cup", ruleset: "duel" }) {
        ... on Competition { id entrants { name } } }`),
    ],
  ];
  for (const [table, path, body] of cases) {
    const [key, before] = [randomUUID(), await countOf(table)];
    const send = () => post(owner, key, path, body);
    const replies = [...(await Promise.all([send(), send(), send()])), await send()];
    expect({ table, made: (await countOf(table)) - before }).toEqual({ table, made: 1 });
    expect(new Set(replies.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
    expect(replies.filter(({ headers }) => !headers.has('idempotent-replayed'))).toHaveLength(1);
  }
});

test('a key is its caller’s, for one request, through a restart and for a day', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const first = await post(ann, '1', '/battles', BATTLE);
  expect((await post(bob, '1', '/battles', BATTLE)).body.battle.id).not.toBe(first.body.battle.id);
  expect(await post(ann, '1', '/battles', { ...BATTLE, red: ME })).toMatchObject({
    status: 409,
    body: { kind: 'Conflict', code: 'key-reused' },
  });
  const reused = await mutate(ann, '1', 'saveScenario(input: { text: "" }) { ... on Conflict { code } }');
  expect(reused.body.data.saveScenario).toEqual({ code: 'key-reused' });

  await server.restart();
  await sql(`UPDATE idempotency_key SET used_at = now() - interval '23 hours'`);
  await forgetOldKeys(server.database.manager);
  expect((await post(ann, '1', '/battles', BATTLE)).text).toBe(first.text);
  await sql(`UPDATE idempotency_key SET used_at = now() - interval '25 hours'`);
  await forgetOldKeys(server.database.manager);
  await post(ann, '1', '/battles', BATTLE);
  expect(await battlesOf(ann)).toBe(2);
});

test('a refusal does not use up its key, and a key that cannot work is refused', async () => {
  const guest = await server.guest();
  expect((await post(guest, 'k', '/battles', { ...BATTLE, scenario: 'nowhere' })).status).toBe(422);
  expect((await post(guest, 'k', '/battles', BATTLE)).status).toBe(201);
  const two = await mutate(guest, 'two', 'a: renameGuest { __typename } b: renameGuest { __typename }');
  expect([two.status, two.body.errors[0].message]).toEqual([400, expect.stringMatching(/one mutation/)]);
  expect((await post(guest, 'k'.repeat(201), '/battles', BATTLE)).status).toBe(400);
  expect((await post(server.client(), 'short', '/guests', {})).body.detail).toMatch(/22 characters/);
});

test('a crash leaves the work with its key or neither, so a retry makes no double', async () => {
  const guest = await server.guest();
  await failingAt('INSERT ON idempotency_key', 'true', () => post(guest, 'a', '/battles', BATTLE));
  expect(await battlesOf(guest)).toBe(0);
  expect((await post(guest, 'a', '/battles', BATTLE)).status).toBe(201);

  await failingAt('UPDATE ON idempotency_key', 'NEW.is_finished', () => post(guest, 'b', '/battles', BATTLE));
  await sql(`UPDATE idempotency_key SET used_at = now() - interval '1 minute'`);
  expect((await post(guest, 'b', '/battles', BATTLE)).body.code).toBe('already-done');
  expect(await battlesOf(guest)).toBe(2);
});

test('an import that broke off is done afresh under its key', async () => {
  const { id, blue } = await server.battle();
  await blue.order(id, 'Concede');
  const file = (await blue.get(`/battles/${id}/file`)).body;
  await failingAt('INSERT ON entry', 'NEW.seq = 2', () => post(blue, 'i', '/imports', file));
  expect((await post(blue, 'i', '/imports', file)).status).toBe(201);
});

test('with no identity yet, a retry gets the same guest, or the cookie of the account that it made', async () => {
  const key = randomUUID();
  const { body } = await post(server.client(), key, '/guests', { name: 'Ann' });
  expect((await post(server.client(), key, '/guests', { name: 'Ann' })).body).toEqual(body);

  const browser = await newBrowser(server);
  const [cookies, other, username] = [new Map(browser.cookies), randomUUID(), newUsername()];
  const signUp = `signUp(input: { username: "${username}", password: "${PASSWORD}" }) { __typename }`;
  await mutate(browser, other, signUp);
  browser.cookies = cookies;
  expect((await mutate(browser, other, signUp)).body.data.signUp.__typename).toBe('Account');
  expect((await browser.get('/me/account')).body.username).toBe(username);
});

test('stored answers show no secret, and are erased with their person', async () => {
  await sql('DELETE FROM idempotency_key');
  const { token } = (await post(server.client(), randomUUID(), '/guests', {})).body;
  const guest = server.client(token);
  const { invitations } = (await post(guest, '1', '/battles', BATTLE)).body;
  const rows = await sql(`SELECT row::text || encode(answer, 'escape') AS text FROM idempotency_key AS row`);
  expect(rows).toHaveLength(2);
  for (const secret of [token, invitations[0].token]) expect(JSON.stringify(rows)).not.toContain(secret);
  await guest.ask('mutation { eraseMe { __typename } }');
  expect(await countOf('idempotency_key')).toBe(0);
});

test('an answer is not given again to another token, or after the loss of a role', async () => {
  const club = await newClub(server);
  const { organiser, owner } = club;
  const event = await TestEvent.open(server, club, 'AB');
  const enter = `enterCompetition(competition: "${event.id}") {
    ... on Competition { entrants { link { url } } } ... on Conflict { code } }`;
  const invite = `inviteToClub(club: "${club.id}") { __typename }`;
  expect((await mutate(organiser, 'enter', enter)).text).toContain('key=');
  await mutate(organiser, 'invite', invite);
  await owner.ask(
    `mutation { setMemberRole(club: "${club.id}", member: "${organiser.guestId}", role: member) { __typename } }`,
  );
  expect((await mutate(organiser, 'enter', enter)).body.data.enterCompetition).toEqual({
    code: 'already-done',
  });
  expect((await mutate(organiser, 'invite', invite)).body.data.inviteToClub.__typename).toBe('Forbidden');

  const person = await newAccount(server);
  const { token } = await person.ask(
    'mutation { createToken(input: { name: "Bot", scopes: [read, play] }) { ... on CreatedToken { token } } }',
  );
  await post(person, '1', '/battles', BATTLE);
  expect((await post(server.client(token), '1', '/battles', BATTLE)).body.code).toBe('key-reused');
});

test('a caller’s newer answers push out the older ones, whose keys still prevent a double', async () => {
  const guest = await server.guest();
  await post(guest, 'old', '/battles', BATTLE);
  await sql(`UPDATE idempotency_key SET answer = convert_to(repeat('x', 4 * 1024 * 1024), 'UTF8')
             WHERE used_at = (SELECT max(used_at) FROM idempotency_key)`);
  const newer = await post(guest, 'new', '/battles', BATTLE);
  expect((await post(guest, 'old', '/battles', BATTLE)).body.code).toBe('already-done');
  expect((await post(guest, 'new', '/battles', BATTLE)).text).toBe(newer.text);
});

describeOnPostgres('with two servers', () => {
  test('ten copies racing over both make one battle', async () => {
    const second = await new TestServer(server.options).start();
    const here = await server.guest();
    const clients = [here, second.client(here.token)];
    const replies = await Promise.all(
      Array.from({ length: 10 }, (_, n) => post(clients[n % 2]!, 'race', '/battles', BATTLE)),
    );
    await second.stop();
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect(await battlesOf(here)).toBe(1);
  });
});
