import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub } from '@sandtable/test-kit/server';
import { outcomeOf } from '../../identity/accounts/testing/browser';
import { TestEvent } from '../testing/event';

const server = serverForSuite();

test.each(['is removed', 'leaves'])('a member who %s is dropped from what is unfinished', async (how) => {
  const club = await newClub(server);
  const open = (name: string) => TestEvent.open(server, club, ['Sample Member', 'X', 'Y', 'Z'], { name });
  const [finished, running, coming] = [await open('Finished'), await open('Running'), await open('Coming')];
  await finished.play();
  await finished.do('finishCompetition');
  await running.play();
  const { playingIn } = (await club.member.get(`/players/${club.member.playerId}/record`)).body;
  expect(playingIn).toMatchObject([{ name: 'Coming' }, { name: 'Running' }]);

  const gone =
    how === 'leaves'
      ? outcomeOf(club.member, `leaveClub(club: "${club.id}")`)
      : outcomeOf(club.organiser, `removeMember(club: "${club.id}", member: "${club.member.guestId}")`);
  expect(await gone).toBe('ok');
  expect((await finished.entrant('Sample Member')).active).toBe(true);
  expect(await coming.entrant('Sample Member')).toBeUndefined();
  expect((await running.next()).flatMap(({ first, second }) => [first.name, second?.name])).not.toContain(
    'Sample Member',
  );
});

test('a removal that is refused drops nobody', async () => {
  const club = await newClub(server);
  const event = await TestEvent.open(server, club, ['Sample Owner', 'X']);
  expect(await outcomeOf(club.owner, `leaveClub(club: "${club.id}")`)).toBe('last-owner');
  expect((await event.entrant('Sample Owner')).active).toBe(true);
});

test('two places become one, with the results of both and the account of either', async () => {
  const club = await newClub(server);
  const ann = await club.join('member', 'Ann (2)');
  const before = await TestEvent.open(server, club, ['Ann', 'Bob']);
  const after = await TestEvent.open(server, club, ['Ann (2)', 'Bob']);
  const coming = await TestEvent.open(server, club, ['Ann', 'Ann (2)', 'Bob']);
  await before.play();
  await after.play();
  const { playerId: id } = await before.entrant('Ann');
  const ratings = async () => (await ann.get(`/players/${id}/record`)).body.ratings;
  expect(await ratings()).toMatchObject([{ wins: 1 }]);

  const { body } = await club.organiser.post(`/players/${id}/merges`, { duplicate: ann.playerId });
  expect(body).toMatchObject({ name: 'Ann', claimed: true });
  expect(await ratings()).toMatchObject([{ wins: 2 }]);
  expect((await before.read(ann)).me).toMatchObject({ name: 'Ann' });
  expect((await coming.read()).entrants).toMatchObject([{ name: 'Ann' }, { name: 'Bob', seed: 2 }]);
  expect((await after.audit('result-entered'))[0].summary).toContain('Ann won');
  expect((await ann.get(`/players/${ann.playerId}`)).status).toBe(404);
});

test('places that cannot be the same person are not merged', async () => {
  const [club, other] = [await newClub(server), await newClub(server)];
  const [a, b] = await club.addPlayers(['A', 'B']);
  await (await TestEvent.open(server, club, 'AB')).play();
  const merge = (id?: string, duplicate?: string) =>
    outcomeOf(club.organiser, `mergePlayers(id: "${id}", duplicate: "${duplicate}")`);
  expect(await merge(a, b)).toBe('both-entered');
  expect(await merge(a, a)).toBe('same-player');
  expect(await merge(club.member.playerId, (await club.join()).playerId)).toBe('two-accounts');
  expect(await merge(a, club.owner.playerId)).toBe('not-an-owner');
  for (const unknown of [other.member.playerId, 'x']) expect(await merge(a, unknown)).toBe('not-found');
});
