import { ME, until, UPDATES, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, type Member, type TestClub } from '@sandtable/test-kit/server';
import { linkFrom, outcomeOf } from '../accounts/testing/browser';

const server = serverForSuite();
const nodesAt = async (client: Client, path: string) =>
  (await client.get(path)).body.edges.map(({ node }: any) => node);
const setRole = (club: TestClub, actor: Client, { guestId }: Member, role: string) =>
  outcomeOf(actor, `setMemberRole(club: "${club.id}", member: "${guestId}", role: ${role})`);
const leave = (club: TestClub, member: Client) => outcomeOf(member, `leaveClub(club: "${club.id}")`);

test('a club keeps an owner, even when its two owners step down at once', async () => {
  const club = await newClub(server);
  expect([await leave(club, club.owner), await setRole(club, club.owner, club.owner, 'member')]).toEqual([
    'last-owner',
    'last-owner',
  ]);
  await setRole(club, club.owner, club.organiser, 'owner');
  const answers = await Promise.all([
    leave(club, club.owner),
    setRole(club, club.organiser, club.organiser, 'member'),
  ]);
  expect(answers.sort()).toEqual(['last-owner', 'ok']);
  const members = await nodesAt(club.member, `/clubs/${club.id}/members`);
  expect(members.filter(({ role }: any) => role === 'owner')).toHaveLength(1);
});

test('somebody who leaves and comes back has his old place', async () => {
  const club = await newClub(server);
  const place = async () => (await club.member.get(`/players/${club.member.playerId}`)).body;
  await leave(club, club.member);
  expect(await place()).toMatchObject({ claimed: false, mine: false });
  await outcomeOf(
    club.member,
    `useLink(token: "${await linkFrom(club.owner, `inviteToClub(club: "${club.id}")`)}")`,
  );
  expect(await place()).toMatchObject({ name: 'Sample Member', mine: true });
});

test('a roster has one of each name, is paged in their order, and its audit trail follows a change of name', async () => {
  const club = await newClub(server);
  const add = (name: string) =>
    outcomeOf(club.organiser, `addPlayer(club: "${club.id}", input: { name: "${name}", homeClub: "North" })`);
  expect([await add("Ann O'Sample"), await add('ann  o’sample'), await add('100% Sample')]).toEqual([
    'ok',
    'name-taken',
    'ok',
  ]);

  const path = `/clubs/${club.id}/players`;
  const { edges, pageInfo } = (await club.member.get(`${path}?first=1`)).body;
  const [ann, ...rest] = await nodesAt(
    club.member,
    `${path}?after=${encodeURIComponent(pageInfo.endCursor)}`,
  );
  expect([edges[0].node.name, ann.name, rest.length]).toEqual(['100% Sample', "Ann O'Sample", 3]);
  expect(await nodesAt(club.member, `${path}?search=%25`)).toHaveLength(1);

  const rename = (name: string) =>
    outcomeOf(club.organiser, `updatePlayer(id: "${ann.id}", input: { name: "${name}" })`);
  expect([await rename('sample owner'), await rename('Ann $& Sample')]).toEqual(['name-taken', 'ok']);
  expect((await club.member.get(`/players/${ann.id}`)).body.homeClub).toBe('North');
  expect(
    (await nodesAt(club.owner, `/clubs/${club.id}/audit`)).map(
      ({ actorName, summary }: any) => `${actorName}: ${summary}`,
    ),
  ).toEqual([
    'Sample Organiser: Changed the details of Ann $& Sample.',
    'Sample Organiser: Put 100% Sample on the roster.',
    'Sample Organiser: Put Ann $& Sample on the roster.',
  ]);
});

test('a place that is released stays, and its holder gets a new one', async () => {
  const club = await newClub(server);
  const id = club.member.playerId;
  expect(await outcomeOf(club.organiser, `removePlayer(id: "${id}")`)).toBe('is-a-member');
  expect(await outcomeOf(club.organiser, `releasePlayer(id: "${club.owner.playerId}")`)).toBe('not-an-owner');
  await outcomeOf(club.organiser, `releasePlayer(id: "${id}")`);
  expect(await nodesAt(club.member, `/clubs/${club.id}/players?search=member`)).toMatchObject([
    { id, claimed: false },
    { name: 'Sample Member (2)', mine: true },
  ]);
});

test('a list shows each reader only the clubs and battles that he may see', async () => {
  const [club, closed] = [await newClub(server), await newClub(server, { name: 'Closed', isPublic: false })];
  const [stranger, creator] = [await newAccount(server), await club.join()];
  expect(await nodesAt(stranger, '/clubs?search=closed')).toEqual([]);
  expect(await nodesAt(closed.member, '/clubs?search=closed')).toMatchObject([{ id: closed.id }]);

  for (const visibility of ['private', 'club', 'public'])
    await creator.create({ blue: ME, red: ME, club: club.id, visibility });
  const seenBy = async (client: Client) =>
    (await nodesAt(client, `/clubs/${club.id}/battles`))
      .map(({ visibility }: any) => visibility)
      .sort()
      .join();
  const seen = await Promise.all(
    [server.client(), closed.owner, club.member, club.organiser, creator].map(seenBy),
  );
  expect(seen).toEqual(['public', 'public', 'club,public', 'club,private,public', 'club,private,public']);
});

describe('a member who is watching a battle gets no key to it, and is cut off when', () => {
  const changes: Record<string, (club: TestClub, battle: string) => Promise<unknown>> = {
    'he is removed': (club) =>
      outcomeOf(club.organiser, `removeMember(club: "${club.id}", member: "${club.member.guestId}")`),
    'it is made private': (club, battle) =>
      club.owner.ask(
        `mutation { shareBattle(battle: "${battle}", input: { visibility: private }) { __typename } }`,
      ),
    'the club is deleted': (club) =>
      outcomeOf(club.owner, `deleteClub(id: "${club.id}", name: "Sample Club")`),
  };
  test.each(Object.keys(changes))('%s', async (name) => {
    const club = await newClub(server);
    const { id } = (await club.owner.create({ blue: ME, red: ME, club: club.id, visibility: 'club' })).battle;
    expect((await club.member.get(`/battles/${id}`)).body).toMatchObject({
      viewer: 'spectator',
      spectatorLink: { path: `/battles/${id}` },
    });
    const feed = club.member.subscribe(UPDATES, { id, after: 2 });
    await until(() => feed.items.length);
    await changes[name]!(club, id);
    expect((await club.owner.order(id, 'Shoot')).status).toBe(201);
    await until(() => feed.ended);
    expect(feed.items.map(({ __typename }) => __typename)).toEqual(['BattleUpdate', 'Forbidden']);
  });
});

test('a replaced spectator link stops working, also for somebody who is watching by it', async () => {
  const club = await newClub(server);
  const { id, spectatorLink } = (await club.member.create({ blue: ME, red: ME, club: club.id })).battle;
  const stranger = await server.guest();
  const feed = stranger.subscribe(UPDATES, { id, after: 2, key: spectatorLink.path.split('key=')[1] });
  await until(() => feed.items.length);

  expect((await club.organiser.post(`/battles/${id}/spectator-link`)).status).toBe(200);
  await until(() => feed.ended);
  expect(feed.items.map(({ __typename }) => __typename)).toEqual(['BattleUpdate', 'Forbidden']);
  const renewed = (await club.member.get(`/battles/${id}`)).body.spectatorLink;
  expect(renewed.path).toMatch(/key=[\w-]{22}$/);
  expect((await stranger.get(spectatorLink.path)).status).toBe(403);
  expect((await stranger.get(renewed.path)).status).toBe(200);
  const { edges } = (await club.owner.get(`/clubs/${club.id}/audit`)).body;
  expect(edges[0].node.summary).toBe('Replaced the spectator link of a battle of "Dawn".');
});

test("a seat's token has none of its holder's roles", async () => {
  const club = await newClub(server, { isPublic: false });
  const { id } = (await club.owner.create({ blue: ME, red: ME })).battle;
  const program = server.client((await club.owner.post(`/battles/${id}/seats/blue/token`)).body.token);
  const attempts = [`/clubs/${club.id}`, `/players/${club.owner.playerId}`, '/me/account', '/me/data'].map(
    (path) => program.get(path),
  );
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
});
