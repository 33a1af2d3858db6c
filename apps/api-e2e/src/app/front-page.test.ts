import { MIGRATIONS } from '@sandtable/api/testing';
import { ME, INVITED } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub } from '@sandtable/test-kit/server';
import { TestEvent } from '../competitions/testing/event';

jest.setTimeout(60_000);
const server = serverForSuite();
const DAY = 24 * 60 * 60 * 1000;

test('only public battles that are being played are listed as live, even to a player of the others', async () => {
  const club = await newClub(server);
  const [older, newer, conceded] = [
    await server.battle({ visibility: 'public' }),
    await server.battle({ visibility: 'public' }),
    await server.battle({ visibility: 'public' }),
  ];
  await conceded.red.order(conceded.id, 'Concede');
  await club.member.create({ blue: ME, red: ME });
  await club.member.create({ blue: ME, red: ME, visibility: 'club', club: club.id });
  await club.member.create({ blue: ME, red: INVITED, visibility: 'public' });
  const live = async (who = server.client()) =>
    (await who.get('/live-battles')).body.edges.map(({ node }: any) => node.id);
  expect(await live()).toEqual([newer.id, older.id]);
  expect(await live(club.member)).toEqual([newer.id, older.id]);

  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY + 60_000);
  const aDayLater = await live().finally(() => clock.mockRestore());
  expect(aDayLater).toEqual([]);
});

test('a battle that was public before there was a list stays off it', async () => {
  const { id } = await server.battle({ visibility: 'public' });
  const live = async () => (await server.client().get('/live-battles')).text;
  expect(await live()).toContain(id);
  const migration = new (MIGRATIONS.find(({ name }) => name === 'PublicBattles')!)();
  await server.database.manager.transaction(async ({ queryRunner }) => {
    await migration.down(queryRunner!);
    await migration.up(queryRunner!);
  });
  expect(await live()).not.toContain(id);
});

test('only announced public competitions are listed as coming, soonest first, even to their organiser', async () => {
  const club = await newClub(server);
  const inDays = (days: number) => Date.now() + days * DAY;
  for (const [name, visibility, startsAt] of [
    ['undated', 'public', undefined],
    ['later', 'public', inDays(9)],
    ['today', 'public', inDays(-0.2)],
    ['past', 'public', inDays(-2)],
    ['club', 'club', inDays(1)],
    ['private', 'private', inDays(1)],
  ])
    await TestEvent.open(server, club, '', { name, visibility, startsAt });
  await TestEvent.draft(server, club, { name: 'draft', visibility: 'public', startsAt: inDays(1) });
  for (const who of [server.client(), club.organiser]) {
    const { competitions } = (await who.get('/coming-competitions')).body;
    expect(competitions.map(({ name }: any) => name)).toEqual(['today', 'later', 'undated']);
  }
});
