import { INVITED, ME, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, type TestClub } from '@sandtable/test-kit/server';
import { linkFrom, newBrowser, outcomeOf, signedUp, signIn, signUp } from '../testing/browser';

const server = serverForSuite({ openSignUp: false });
const invite = (club: TestClub, role = 'member', issuer: Client = club.owner) =>
  linkFrom(issuer, `inviteToClub(club: "${club.id}", role: ${role})`);
const use = (client: Client, token: string) => outcomeOf(client, `useLink(token: "${token}")`);
const resetLink = (club: TestClub, issuer: Client, { guestId }: { guestId: string }) =>
  linkFrom(issuer, `createMemberResetLink(club: "${club.id}", member: "${guestId}")`);
const reset = (token: string) =>
  outcomeOf(server.client(), `resetPassword(token: "${token}", password: "a new phrase")`);
const administratorToken = () => server.running.administratorPath!.split('/').pop()!;

test('the link from the start makes one administrator, and the operator can ask for another', async () => {
  const link = administratorToken();
  expect((await signUp(server.client())).code).toBe('sign-up-closed');
  const administrator = await signedUp(server, { link });
  expect((await administrator.get('/me/account')).body.isAdministrator).toBe(true);
  expect((await signUp(server.client(), { link })).code).toBe('not-found');

  const newcomer = await signedUp(server, { link: await linkFrom(administrator, 'createSignUpLink') });
  const resign = `setAdministrator(account: "${administrator.guestId}", isAdministrator: false)`;
  expect(await outcomeOf(administrator, resign)).toBe('last-administrator');

  await server.restart();
  expect(server.running.administratorPath).toBeUndefined();
  await server.restart({ administratorLink: true });
  expect(await use(newcomer, administratorToken())).toBe('ok');
  expect(await outcomeOf(administrator, resign)).toBe('ok');
});

test('an invitation is stored hashed, and of those who use it at once one joins', async () => {
  const club = await newClub(server);
  const link = await invite(club, 'organiser');
  expect(JSON.stringify(await server.database.manager.query('SELECT * FROM one_time_link'))).not.toContain(
    link,
  );
  expect(await use(club.organiser, link)).toBe('already-a-member');
  expect((await signUp(server.client(), { link, username: club.owner.username })).code).toBe(
    'username-taken',
  );

  const answers = await Promise.all([1, 2, 3].map(() => signUp(server.client(), { link })));
  expect(answers.filter(({ code }) => code === 'not-found')).toHaveLength(2);
  expect(answers.flatMap(({ clubs = [] }) => clubs)).toEqual([{ id: club.id, myRole: 'organiser' }]);
});

test("a link dies when it expires, and with its maker's role", async () => {
  const [club, person] = [await newClub(server), await newAccount(server)];
  const old = await invite(club);
  await server.database.manager.query('UPDATE one_time_link SET expires_at = now() WHERE club_id = $1', [
    club.id,
  ]);
  const orphan = await invite(club, 'member', club.organiser);
  await outcomeOf(
    club.owner,
    `setMemberRole(club: "${club.id}", member: "${club.organiser.guestId}", role: member)`,
  );
  expect([await use(person, old), await use(person, orphan)]).toEqual(['not-found', 'not-found']);
});

test("joining never takes a namesake's place, and a claim link does", async () => {
  const club = await newClub(server);
  const [player] = await club.addPlayers(['Sample Twin']);
  const twin = await signedUp(server, { name: 'sample twin', link: await invite(club) });
  const roster = async () =>
    (await twin.get(`/clubs/${club.id}/players?search=twin`)).body.edges.map(({ node }: any) => [
      node.name,
      node.mine,
    ]);
  expect(await roster()).toEqual([
    ['Sample Twin', false],
    ['sample twin (2)', true],
  ]);

  const claim = () => linkFrom(club.organiser, `createClaimLink(player: "${player}")`);
  const [replaced, latest] = [await claim(), await claim()];
  expect([await use(twin, replaced), await use(twin, latest)]).toEqual(['not-found', 'ok']);
  expect(await roster()).toEqual([['Sample Twin', true]]);
  expect(await claim()).toBe('already-claimed');
});

test('a reset link sets a password once, lifts the throttle and signs everybody else out', async () => {
  const club = await newClub(server);
  const member = await signedUp(server, { link: await invite(club) });
  const browser = await newBrowser(server);
  await Promise.all(
    Array.from({ length: 11 }, () => signIn(browser, member.username, { password: 'guess' })),
  );
  const link = await resetLink(club, club.organiser, member);
  expect(await use(club.member, link)).toBe('wrong-link');
  expect(await reset(await invite(club))).toBe('not-found');
  expect([await reset(link), await reset(link)]).toEqual(['ok', 'not-found']);
  expect((await member.get('/me/account')).status).toBe(401);
  expect((await signIn(browser, member.username, { password: 'a new phrase' })).id).toBe(member.guestId);
});

describe('an organiser gets no reset link, and an earlier one dies, once the member', () => {
  type Change = (club: TestClub, member: Client & { guestId: string }) => Promise<unknown>;
  const changes: Record<string, Change> = {
    'is an organiser too': async (club, member) => use(member, await invite(club, 'organiser')),
    'joins another club': async (_club, member) => use(member, await invite(await newClub(server))),
    'is an administrator': async (_club, { guestId }) =>
      outcomeOf(
        await newAccount(server, 'Sample', true),
        `setAdministrator(account: "${guestId}", isAdministrator: true)`,
      ),
    'is his opponent': async (club, member) => {
      const { invitations } = await club.organiser.create({ blue: ME, red: INVITED });
      await member.post(`/invitations/${invitations[0].token}/claim`);
    },
    'has left and been invited back, as any outsider might be': async (club, member) => {
      await outcomeOf(member, `leaveClub(club: "${club.id}")`);
      await use(member, await invite(club));
    },
  };
  test.each(Object.keys(changes))('%s', async (name) => {
    const club = await newClub(server);
    const member = await signedUp(server, { link: await invite(club) });
    const earlier = await resetLink(club, club.organiser, member);
    expect(earlier).toHaveLength(32);
    await changes[name]!(club, member);
    expect([await reset(earlier), await resetLink(club, club.organiser, member)]).toEqual([
      'not-found',
      'cannot-reset',
    ]);
  });
});
