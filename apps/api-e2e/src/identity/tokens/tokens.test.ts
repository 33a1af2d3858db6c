import { TOKEN_LIMITS } from '@sandtable/server-identity/testing';
import { INVITED, ME, until, UPDATES, type Client, type Feed } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, TestServer, type TestClub } from '@sandtable/test-kit/server';
import { outcomeOf, PASSWORD, signedUp } from '../accounts/testing/browser';
import { TestEvent } from '../../competitions/testing/event';
import { createToken, listTokens, newProgram, revoke } from './testing/tokens';

const HOUR_MS = 3_600_000;
const server = serverForSuite();
const statusOf = async (program: Client) => (await program.get('/token')).status;
const auditOf = async ({ owner, id }: TestClub) =>
  (await owner.get(`/clubs/${id}/audit`)).body.edges.map(
    ({ node }: any) => `${node.actorName}: ${node.summary}`,
  );

/** Follows a battle over both protocols, and returns what waits for both to end. */
async function following(program: Client, id: string): Promise<() => Promise<string[]>> {
  const feeds: Feed[] = [
    program.subscribe(UPDATES, { id, after: 0 }),
    await program.events(`/battles/${id}/updates?after=0`),
  ];
  await until(() => feeds.every(({ items }) => items.length > 0));
  return async () => {
    await until(() => feeds.every(({ ended, errors }) => ended || errors.length > 0));
    return [...new Set(feeds[0]!.items.map(({ __typename }) => __typename))];
  };
}

describe("a person's token", () => {
  test('is shown once, stored as a hash, and listed with its last use', async () => {
    const person = await newAccount(server);
    const { token, details } = await createToken(person, { name: ' My bot ', scopes: ['play', 'play'] });
    expect(token).toMatch(/^sandtable_person_[\w-]{32}$/);
    expect(details).toMatchObject({
      ...{ kind: 'person', name: 'My bot', hint: token.slice(0, 21), scopes: ['read', 'play'] },
      ...{ expiresAt: null, lastUsedAt: null, isOrphaned: false },
    });
    const stored = await server.database.manager.query('SELECT * FROM credential');
    expect(JSON.stringify(stored)).not.toContain(token.slice(21));

    expect((await server.client(token).get('/me')).body.id).toBe(person.guestId);
    const listed = await until(async () => (await listTokens(person)).find(({ lastUsedAt }) => lastUsedAt));
    expect(listed).toEqual({ ...details, lastUsedAt: expect.any(Number) });
    expect((await person.get('/me/data')).body.tokens).toMatchObject([
      { name: 'My bot', scopes: ['read', 'play'] },
    ]);
  });

  test.each([
    [{ name: ' ' }, 'name'],
    [{ expiresAt: 1_700_000_000 }, 'in the future, in milliseconds'],
    [{ expiresAt: 1e300 }, 'within 10 years'],
    [{ scopes: ['everything'] }, 'TokenScope'],
  ])('with %j is refused', async (input, words) => {
    await expect(createToken(await newAccount(server), input)).rejects.toThrow(words);
  });

  test('counts towards a limit, even when many are asked for at once', async () => {
    const person = await newAccount(server);
    const answers = await Promise.all(
      Array.from({ length: TOKEN_LIMITS.tokens + 3 }, () => createToken(person)),
    );
    expect(answers.flatMap(({ code }) => code ?? [])).toEqual(Array(3).fill('too-many-tokens'));
  });

  test('cannot make a token or change the account, even with every scope and the password', async () => {
    const browser = await signedUp(server);
    const program = await newProgram(server, browser, { scopes: ['play', 'organise', 'webhooks'] });
    const { id } = (await program.create({ blue: ME, red: ME })).battle;
    expect([
      (await createToken(program)).code,
      (await program.post(`/battles/${id}/seats/blue/token`)).body.code,
      await outcomeOf(program, `changePassword(current: "${PASSWORD}", password: "another phrase")`),
      await outcomeOf(program, `eraseMe(password: "${PASSWORD}")`),
    ]).toEqual(Array(4).fill('closed-to-tokens'));
  });

  test('ends with its subscriptions when revoked, and the others go on', async () => {
    const person = await newAccount(server);
    const { id } = (await person.create({ blue: ME, red: ME })).battle;
    const [revoked, kept] = [await newProgram(server, person), await newProgram(server, person)];
    const [ending, going] = [await following(revoked, id), kept.subscribe(UPDATES, { id, after: 3 })];
    expect(await revoke(person, revoked.tokenId)).toBe('Deleted');
    expect(await ending()).toEqual(['BattleUpdate', 'Forbidden']);
    expect([await statusOf(revoked), await statusOf(kept)]).toEqual([401, 200]);
    await person.order(id, 'Shoot');
    expect((await until(() => going.items[0])).entry.seq).toBe(4);
  });

  test('ends with its subscriptions when it expires, and stays in the list', async () => {
    const person = await newAccount(server);
    const { id } = (await person.create({ blue: ME, red: ME })).battle;
    const program = await newProgram(server, person, { expiresAt: Date.now() + HOUR_MS });
    const ending = await following(program, id);
    await server.database.manager.query('UPDATE credential SET expires_at = now() WHERE id = $1', [
      program.tokenId,
    ]);
    const realNow = Date.now;
    const clock = jest.spyOn(Date, 'now').mockImplementation(() => realNow() + HOUR_MS);
    expect(await ending().finally(() => clock.mockRestore())).toEqual(['BattleUpdate', 'Forbidden']);
    expect(await statusOf(program)).toBe(401);
    expect(await listTokens(person)).toMatchObject([{ id: program.tokenId, isExpired: true }]);
  });

  test('goes when its account is erased', async () => {
    const browser = await signedUp(server);
    const program = await newProgram(server, browser);
    expect(await outcomeOf(browser, `eraseMe(password: "${PASSWORD}")`)).toBe('ok');
    expect(await statusOf(program)).toBe(401);
  });
});

test("a seat's token knows its battle, is listed, and can be replaced or revoked, by a guest too", async () => {
  const { id, blue } = await server.battle();
  const issue = async () => server.client((await blue.post(`/battles/${id}/seats/blue/token`)).body.token);
  const [replaced, program] = [await issue(), await issue()];
  const { body: details } = await program.get('/token');
  expect(details).toMatchObject({ kind: 'seat', name: 'Dawn', battleId: id, seat: 'blue' });
  expect((await listTokens(blue)).map((each) => each.id)).toEqual([details.id]);

  const ending = await following(program, id);
  await revoke(blue, details.id);
  expect(await ending()).toEqual(['BattleUpdate', 'Forbidden']);
  expect([await statusOf(replaced), await statusOf(program)]).toEqual([401, 401]);
  const { errors } = program.subscribe('{ me { id } }');
  expect((await until(() => errors[0])).extensions).toEqual({ code: 'unknown-token' });
});

describe("a club's token", () => {
  test.each([
    [['play'], 'holds no seats'],
    [['webhooks'], 'add `organise`'],
  ])('cannot have the scopes %j', async (scopes, words) => {
    const club = await newClub(server);
    await expect(createToken(club.owner, { scopes }, club.id)).rejects.toThrow(words);
  });

  test('runs a competition under its own name, until its maker stops being an owner', async () => {
    const club = await newClub(server);
    const maker = await club.join('owner', 'Sample Maker');
    const program = await newProgram(server, maker, { name: 'Desk', scopes: ['organise'] }, club.id);
    const event = await TestEvent.open(server, club, 'AB', {
      createBattles: true,
      scenarios: [{ scenario: 'dawn' }],
    });
    await event.do('pairRound', { round: 1 }, program);
    await event.do('publishRound', { round: 1 }, program);
    await club.owner.ask(
      `mutation { setMemberRole(club: "${club.id}", member: "${maker.guestId}", role: organiser) { __typename } }`,
    );
    expect((await program.get('/token')).status).toBe(401);
    expect(await listTokens(club.owner, club.id)).toMatchObject([
      { creatorName: 'Sample Maker', isOrphaned: true, isExpired: true },
    ]);
    expect(await revoke(maker, program.tokenId)).toBe('NotFound');
    expect(await revoke(club.owner, program.tokenId)).toBe('Deleted');

    expect((await auditOf(club)).filter((line: string) => line.includes('API token'))).toEqual([
      'Sample Owner: Revoked the API token "Desk".',
      'Sandtable: Ended the API token "Desk", since Sample Maker made it and is not an owner.',
      expect.stringMatching(/^Desk \(API token\): Published/),
      expect.stringMatching(/^Desk \(API token\): Paired/),
      'Sample Maker: Made the API token "Desk", with the scopes: read, organise.',
    ]);
  });

  test("is nobody's person, and has nothing of its maker's", async () => {
    const [club, elsewhere] = [await newClub(server), await newClub(server, { isPublic: false })];
    const program = await newProgram(server, club.owner, { scopes: ['organise'] }, club.id);
    const { id } = (await club.owner.create({ blue: ME, red: INVITED })).battle;
    const refusals = await Promise.all(
      ['/me', `/battles/${id}`, `/clubs/${elsewhere.id}`].map((path) => program.get(path)),
    );
    expect(refusals.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
      '403 club-token',
      '403 private-battle',
      '403 not-visible',
    ]);
  });

  test('goes with its subscriptions when the club is deleted', async () => {
    const club = await newClub(server);
    const program = await newProgram(server, club.owner, {}, club.id);
    const { battle } = await club.member.create({ blue: ME, red: ME, club: club.id, visibility: 'public' });
    const ending = await following(program, battle.id);
    expect(await outcomeOf(club.owner, `deleteClub(id: "${club.id}", name: "Sample Club")`)).toBe('ok');
    expect(await ending()).toEqual(['BattleUpdate', 'Forbidden']);
    expect(await statusOf(program)).toBe(401);
  });
});

describeOnPostgres('with two processes', () => {
  test("revoking a token at one ends the other's subscriptions", async () => {
    const second = await new TestServer(server.options).start();
    try {
      const club = await newClub(server);
      const { battle } = await club.member.create({ blue: ME, red: ME, club: club.id, visibility: 'club' });
      const program = await newProgram(second, club.owner, {}, club.id);
      const ending = await following(program, battle.id);
      await revoke(club.owner, program.tokenId);
      expect(await ending()).toEqual(['BattleUpdate', 'Forbidden']);
    } finally {
      await second.stop();
    }
  });
});
