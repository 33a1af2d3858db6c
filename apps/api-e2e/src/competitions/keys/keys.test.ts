import { INVITED, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub, type TestClub } from '@sandtable/test-kit/server';
import { outcomeOf } from '../../identity/accounts/testing/browser';
import { newProgram, revoke } from '../../identity/tokens/testing/tokens';
import { gameOf, keyIn, mutate, TestEvent, WITH_BATTLES } from '../testing/event';

const server = serverForSuite();
let club: TestClub;
let event: TestEvent;

beforeEach(async () => {
  club = await newClub(server);
  event = await TestEvent.open(server, club, 'AB', WITH_BATTLES);
  await event.next();
});

const opens = async (path: string) => (await server.client().get(path.replace('/api/v1', ''))).status === 200;
const reads = (key: string) => opens(`/competitions/${event.id}?key=${key}`);
const remove = ({ guestId }: Client) =>
  outcomeOf(club.owner, `removeMember(club: "${club.id}", member: "${guestId}")`);
const makePrivate = () => event.do('updateCompetition', { input: { ...event.plan, visibility: 'private' } });

/** The calendar's path and a battle's, as this reader is given them. */
async function pathsOf(client: Client, key?: string): Promise<string[]> {
  const { calendarLink, rounds } = await event.read(client, key);
  return [calendarLink.path, rounds[0]!.games[0]!.battle!.link.path];
}

test('a key with a NUL in it is a mistake, and no fault of the server', async () => {
  expect((await server.client().get(`/competitions/${event.id}?key=a%00`)).body).toMatchObject({
    status: 400,
    detail: 'Text may not hold a NUL.',
  });
});

test('a key does one thing, and cannot be made into another', async () => {
  const keys = (await pathsOf(club.member)).map((path) => keyIn({ path }));
  const battle = (await event.games())[0]!.battle!.id;
  const { widgetKey } = await event.read();
  const calendar = `/competitions/${event.id}/calendar.ics`;
  const uses = (key: string) =>
    Promise.all([opens(`${calendar}?key=${key}`), opens(`/battles/${battle}?key=${key}`), reads(key)]);
  const organisers = keyIn((await event.read()).calendarLink);
  const forged = `${organisers.split('.')[0]}.${keys[0]!.split('.')[1]}`;
  expect(await Promise.all([...keys, widgetKey!, forged, 'e.p.x', `e${'_'.repeat(22)}.x`].map(uses))).toEqual(
    [
      [true, false, false],
      [false, true, false],
      [true, false, true],
      ...Array(3).fill([false, false, false]),
    ],
  );
  expect((await pathsOf(server.client(), widgetKey!)).join()).not.toContain('key=');
  const { spectatorLink } = (await server.client().get(`/battles/${battle}?key=${keys[1]}`)).body;
  expect(keyIn(spectatorLink)).toBe(keys[1]);
  await event.do('renewWidgetKey');
  expect(await reads(widgetKey!)).toBe(false);
});

type Case = () => Promise<[reader: Client, key: string | undefined, end: () => Promise<unknown>]>;

const ENDINGS: Record<string, Case> = {
  'a member is removed': async () => [club.member, undefined, () => remove(club.member)],
  'the competition is made private': async () => [club.member, undefined, makePrivate],
  'an entrant of a private one is erased': async () => {
    await event.do('enterPlayers', { input: { entrants: [{ player: club.member.playerId }] } });
    await makePrivate();
    const administrator = await newAccount(server, 'Sample Administrator', true);
    return [
      club.member,
      undefined,
      () => outcomeOf(administrator, `eraseAccount(account: "${club.member.guestId}")`),
    ];
  },
  "an entrant's link is renewed": async () => {
    const { id, link } = await event.entrant('A');
    return [server.client(), keyIn(link!), () => event.do('renewEntrantLink', { entrant: id })];
  },
  "the hall's link is renewed": async () => [
    server.client(),
    keyIn((await event.read()).hallLink!),
    () => event.do('renewHallLink'),
  ],
  'a token is revoked': async () => {
    const program = await newProgram(server, club.member);
    return [program, undefined, () => revoke(club.member, program.tokenId)];
  },
};

test.each(Object.keys(ENDINGS))("a reader's calendar, battles and stream end when %s", async (ending) => {
  const [reader, key, end] = await ENDINGS[ending]!();
  const [paths, others] = [await pathsOf(reader, key), await pathsOf(club.owner)];
  expect(await Promise.all(paths.map(opens))).toEqual([true, true]);
  const feed = await server.client().events(paths[1]!.replace('?', '/updates?after=0&'));
  await until(() => feed.items.length);
  await end();
  await until(() => feed.ended || feed.errors.length > 0);
  expect(await Promise.all([...paths, ...others].map(opens))).toEqual([false, false, true, true]);
});

test('a calendar also ends when its entrant drops, or its person renews it', async () => {
  const { id, link } = await event.entrant('A');
  const paths = [(await pathsOf(server.client(), keyIn(link!)))[0]!, (await pathsOf(club.member))[0]!];
  await event.do('dropEntrant', { entrant: id });
  await event.do('renewCalendarLinks', {}, club.member);
  paths.push((await pathsOf(club.member))[0]!);
  expect(await Promise.all(paths.map(opens))).toEqual([false, false, true]);
});

test("an entrant's own link ends when they leave the club", async () => {
  await event.do('enterPlayers', { input: { entrants: [{ player: club.member.playerId }] } });
  const key = keyIn((await event.read(club.member)).me!.link!);
  expect(await reads(key)).toBe(true);
  await remove(club.member);
  expect(await reads(key)).toBe(false);
});

test.each(['an organiser', 'a token'])(
  'the links that %s read end with that right, and so do their seats',
  async (who) => {
    const program = await newProgram(server, club.organiser, { scopes: ['organise'] });
    const keysOf = async (reader: Client) => {
      const { hallLink, widgetKey, entrants } = await event.read(reader);
      return [keyIn(hallLink!), keyIn(entrants[0]!.link!), widgetKey!];
    };
    const keys = await keysOf(who === 'a token' ? program : club.organiser);
    const [game, phone] = [gameOf(await event.games(), 'A'), await server.guest()];
    await event.do('takeSeat', { game: game.id, key: keys[1] }, phone);
    const args = { competition: event.id, entrant: (await event.entrant('B')).id, key: keys[0] };
    const claimed = keyIn(
      (await mutate(server.client(), 'claimEntrant', args, 'me { link { path } }')).me.link,
    );
    expect(await Promise.all([...keys, claimed].map(reads))).toEqual([true, true, true, true]);

    await (who === 'a token' ? revoke(club.organiser, program.tokenId) : remove(club.organiser));
    expect(await Promise.all([...keys, claimed].map(reads))).toEqual([
      false,
      false,
      false,
      who !== 'a token',
    ]);
    expect((await phone.get(`/battles/${game.battle!.id}`)).status).toBe(403);
    expect(await Promise.all((await keysOf(club.owner)).map(reads))).toEqual([true, true, true]);
  },
);

test("a token's invitations and spectator links end with it", async () => {
  const program = await newProgram(server, club.member, { scopes: ['play'] });
  const { battle, invitations } = await program.create({ blue: ME, red: INVITED, umpire: INVITED });
  const again = await program.ask(
    `mutation { reissueInvitation(battle: "${battle.id}", seat: umpire) { ... on Invitation { token } } }`,
  );
  const red = invitations.find(({ seat }: any) => seat === 'red');
  const paths = [battle.spectatorLink.path, `/invitations/${red.token}`, `/invitations/${again.token}`];
  expect(await Promise.all(paths.map(opens))).toEqual([true, true, true]);
  await revoke(club.member, program.tokenId);
  paths.push((await club.member.get(`/battles/${battle.id}`)).body.spectatorLink.path);
  expect(await Promise.all(paths.map(opens))).toEqual([false, false, false, true]);
});
