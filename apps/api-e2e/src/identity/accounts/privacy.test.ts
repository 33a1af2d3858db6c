import { verify } from '@sandtable/battle';
import { audit, mention } from '@sandtable/server-identity';
import { callerFor } from '@sandtable/server-identity/testing';
import { INVITED, ME } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL, newClub } from '@sandtable/test-kit/server';
import { TestEvent, WITH_BATTLES } from '../../competitions/testing/event';
import { linkFrom, newBrowser, outcomeOf, PASSWORD, signedUp, signIn } from './testing/browser';

// Embedded, since a second connection inside one of these transactions would deadlock there.
const server = serverForSuite({ embedded: true });
const NAME = 'Sample Zebedee (Z.)';
const ERASE = `eraseMe(password: "${PASSWORD}")`;

async function tablesThatHold(text: string): Promise<string[]> {
  const { manager } = server.database;
  const holders: string[] = [];
  for (const { name } of await manager.query(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  )) {
    const rows = await manager.query(`SELECT 1 FROM "${name}" AS row WHERE row::text ILIKE $1`, [
      `%${text}%`,
    ]);
    if (rows.length > 0) holders.push(name);
  }
  return holders.sort();
}

test('a person exports his data and is erased; his battles still verify, and no table has his name', async () => {
  const { manager } = server.database;
  const club = await newClub(server);
  const link = await linkFrom(club.owner, `inviteToClub(club: "${club.id}")`);
  const person = await signedUp(server, { name: NAME, username: 'zebedee', link });

  // He plays one battle as a guest on another device, and signs in there afterwards.
  const phone = await newBrowser(server, NAME);
  const { battle, invitations } = await club.member.create({ blue: ME, red: INVITED, club: club.id });
  await phone.post(`/invitations/${invitations[0].token}/claim`);
  await phone.post(`/battles/${battle.id}/chat`, { text: 'Zebedee here' });
  await club.member.order(battle.id, 'Concede');
  await signIn(phone, 'zebedee');
  const file = () => club.member.get(`/battles/${battle.id}/file`);
  const before = await file();
  await club.owner.send('POST', '/api/v1/imports', before.text);

  const umpired = await person.create({ blue: INVITED, red: INVITED, umpire: ME });
  await club.member.post(`/invitations/${umpired.invitations[0].token}/claim`);
  await club.owner.post(`/invitations/${umpired.invitations[1].token}/claim`);
  await person.order(
    umpired.battle.id,
    { type: 'EndBattle', verdict: 'draw' },
    { reason: 'Zebedee says so' },
  );
  const live = await person.create({ blue: ME, red: INVITED });
  await club.member.post(`/invitations/${live.invitations[0].token}/claim`);
  await person.post('/saved-scenarios', {
    text: `# By Zebedee\n${(await person.get('/scenarios/dawn')).body.text}`,
  });
  const actor = await callerFor(manager, club.owner.guestId);
  await audit(manager, {
    clubId: club.id,
    actor,
    action: 'test',
    summary: `Warned ${mention(person.guestId)}.`,
    reason: 'Will was late, and will be again.',
  });

  const exported = await person.get('/me/data');
  expect(exported.body).toMatchObject({
    person: { name: NAME, username: 'zebedee' },
    battles: [{ seats: ['red'] }, { reasonsAsUmpire: ['Zebedee says so'] }, { seats: ['blue'] }],
    chat: [{ text: 'Zebedee here' }],
    savedScenarios: [{ text: expect.stringContaining('By Zebedee') }],
    clubs: { memberships: [{ club: 'Sample Club', role: 'member' }], rosterPlaces: [{ name: NAME }] },
  });
  expect(exported.text).not.toMatch(/scrypt|hash/i);
  expect(await tablesThatHold('zebedee')).toEqual([
    'account',
    'chat_message',
    'guest',
    'player',
    'reason',
    'saved_scenario',
    'seat',
  ]);

  await person.ask('mutation { renameGuest(name: "Will") { __typename } }');
  expect((await person.get('/me')).body.name).toBe('Will');
  expect([await outcomeOf(person, 'eraseMe'), await outcomeOf(person, ERASE)]).toEqual([
    'wrong-password',
    'ok',
  ]);
  expect(await tablesThatHold('zebedee')).toEqual([]);
  expect((await phone.get('/me')).status).toBe(401);

  const after = await file();
  expect(after.body.entries).toEqual(before.body.entries);
  expect(verify([DUEL], after.body.entries)).toMatchObject({ ok: true });
  expect((await club.member.state(battle.id)).phase).toBe('closed');
  expect((await club.member.get(`/battles/${live.battle.id}`)).body.result.winner).toBe('red');
  const trail = (await club.owner.get(`/clubs/${club.id}/audit`)).body.edges.map(({ node }: any) => node);
  expect(trail[1]).toMatchObject({
    summary: 'Warned a former player.',
    reason: 'Will was late, and will be again.',
  });
});

test('a player claims his results, and they stand when he is erased; only deleting the club removes them', async () => {
  const club = await newClub(server);
  const event = await TestEvent.open(server, club, ['Sample Abelard', 'Sample Second'], WITH_BATTLES);
  await event.play();
  const placeOf = async (name: string) =>
    (await club.owner.get(`/clubs/${club.id}/players?search=${name}`)).body.edges[0].node.id;
  const claimLink = async (name: string) =>
    linkFrom(club.owner, `createClaimLink(player: "${await placeOf(name)}")`);
  const person = await signedUp(server, { link: await claimLink('Abelard') });
  expect(await outcomeOf(person, `useLink(token: "${await claimLink('Second')}")`)).toBe('has-a-place');
  expect(await outcomeOf(club.owner, `removePlayer(id: "${await placeOf('Second')}")`)).toBe('has-played');

  const renaming = `updatePlayer(id: "${await placeOf('Abelard')}", input: { name: "Sample Renamed" })`;
  expect(await outcomeOf(club.owner, renaming)).toBe('ok');
  const [before] = await event.games();
  expect(await outcomeOf(person, ERASE)).toBe('ok');
  const [after] = await event.games();
  expect(after!.result).toEqual(before!.result);
  expect([after!.first.name, after!.second!.name].sort()).toEqual(['Former player 1', 'Sample Second']);
  expect(await tablesThatHold('Abelard')).toEqual([]);

  expect(await outcomeOf(club.owner, `deleteClub(id: "${club.id}", name: "Sample Club")`)).toBe('ok');
  expect(await tablesThatHold(club.id)).toEqual([]);
});

test('erasure reaches the place of somebody who has left the club', async () => {
  const club = await newClub(server);
  const link = await linkFrom(club.owner, `inviteToClub(club: "${club.id}")`);
  const person = await signedUp(server, { name: 'Sample Quentin', link });
  await outcomeOf(person, `leaveClub(club: "${club.id}")`);
  await outcomeOf(person, ERASE);
  expect(await tablesThatHold('Quentin')).toEqual([]);
});

test("a club's only owner must hand it on or delete it first", async () => {
  const person = await signedUp(server);
  const { id } = await person.ask(
    'mutation { createClub(input: { name: "Sample Club" }) { ... on Club { id } } }',
  );
  expect(await outcomeOf(person, ERASE)).toBe('last-owner');
  const remove = (name: string) => outcomeOf(person, `deleteClub(id: "${id}", name: "${name}")`);
  expect([await remove('Another'), await remove('sample club'), await outcomeOf(person, ERASE)]).toEqual([
    'wrong-name',
    'ok',
    'ok',
  ]);
});
