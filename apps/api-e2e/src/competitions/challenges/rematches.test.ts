import { BOT, ENDLESS, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { newBrowser, signedUp, signIn } from '../../identity/accounts/testing/browser';
import { answer, challengesOf } from './testing/challenges';

const server = serverForSuite({ rates: UNLIMITED_RATES });
const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);

const rematch = (client: Client, id: string) =>
  client.ask(
    `mutation { rematch(battle: "${id}") { ... on Failure { code }
      ... on CreatedBattle { battle { id phase mySeats visibility seats { seat holder name } } invitations { seat } } } }`,
  );
const offerOf = async (client: Client, id: string) =>
  (await client.get(`/battles/${id}/challenges`)).body.rematch;
const listOf = async (client: Client) =>
  (await client.get('/battles')).body.edges.map(({ node }: any) => node.id);
const setupOf = async (id: string) => ((await server.storedEntries(id))[0]!.events[0] as any).setup;

async function finished(input: object = {}) {
  const battle = await server.battle(input);
  await battle.red.order(battle.id, 'Concede');
  return battle;
}

test('against a bot it starts at once, with the same setup and the sides swapped', async () => {
  const player = await server.guest('Ann');
  const plan = { options: ENDLESS, pack: 'target: 3', correspondence: true, pace: 60_000 };
  const { id } = (await player.create({ ...plan, blue: ME, red: { ...BOT, bot: 'random' } })).battle;
  await player.order(id, 'Concede');
  const { battle } = await rematch(player, id);
  expect(battle).toMatchObject({
    phase: 'playing',
    mySeats: ['red'],
    seats: [{ holder: 'bot', name: 'random' }, {}],
  });
  expect(await setupOf(id)).toMatchObject({ pack: { target: 3 }, correspondence: true });
  expect(await setupOf(battle.id)).toEqual(await setupOf(id));
  expect((await player.post(`/battles/${id}/rematch`)).body.battle.id).toBe(battle.id);
  expect((await challengesOf(player)).sent).toEqual([]);
});

test('a guest hears of the offer as it is made, and asking too accepts it', async () => {
  const { id, blue, red } = await finished();
  const news = red.subscribe(
    `subscription { rematchChanged(battle: "${id}") { ... on RematchVersion { version } } }`,
  );
  await until(() => news.items.length === 1);
  const offered = await rematch(blue, id);
  expect(offered).toMatchObject({ battle: { phase: 'seating', mySeats: ['red'] }, invitations: [] });
  await until(() => news.items.length === 2);
  expect((await challengesOf(red)).received).toMatchObject([
    { rematchOf: id, from: { name: 'Sample Blue' } },
  ]);

  expect((await rematch(red, id)).battle).toMatchObject({
    id: offered.battle.id,
    phase: 'playing',
    mySeats: ['blue'],
  });
  expect(await offerOf(blue, id)).toMatchObject({ status: 'accepted', battleId: offered.battle.id });
});

test('both asking at once get one battle', async () => {
  const { id, blue, red } = await finished();
  const replies = await Promise.all([blue, red, blue, red].map((client) => rematch(client, id)));
  const ids = new Set(replies.map(({ battle }) => battle.id));
  expect(await listOf(blue)).toEqual([...ids, id]);
  expect([ids.size, (await blue.state([...ids][0])).phase]).toEqual([1, 'playing']);
});

test('a declined offer leaves no battle in the lists, and only the other player can then make one', async () => {
  const { id, blue, red } = await finished();
  const { battle } = await rematch(blue, id);
  expect((await answer(red, (await offerOf(red, id)).id, 'decline')).body.status).toBe('declined');
  expect([await listOf(blue), await listOf(red)]).toEqual([[id], [id]]);
  expect([(await rematch(blue, id)).code, (await rematch(blue, battle.id)).code]).toEqual([
    'rematch-declined',
    'no-rematch',
  ]);
  expect((await rematch(red, id)).battle.phase).toBe('seating');
});

test('an offer that was taken up on the new battle cannot be withdrawn', async () => {
  const { id, blue, red } = await finished();
  const { battle } = await rematch(blue, id);
  await red.mutate(`takeReservedSeat(battle: "${battle.id}")`);
  expect((await answer(blue, (await offerOf(blue, id)).id, 'withdraw')).text).toContain('has been accepted');
  expect((await blue.state(battle.id)).phase).toBe('playing');
});

test('an offer ends with its battle when it runs out, or when either player is erased', async () => {
  const [lapsing, erased] = [await finished(), await finished()];
  for (const { id, blue } of [lapsing, erased]) await rematch(blue, id);
  await sql('UPDATE challenge SET expires_at = created_at WHERE rematch_of = $1', lapsing.id);
  await erased.blue.mutate('eraseMe');
  for (const { id, red } of [lapsing, erased]) {
    await until(async () => (await listOf(red)).length === 1);
    expect((await offerOf(red, id)).status).toBe('expired');
  }
  expect((await rematch(erased.red, erased.id)).code).toBe('no-rematch');
});

test('an offer follows a guest who signs in', async () => {
  const [blue, browser, account] = [await server.guest(), await newBrowser(server), await signedUp(server)];
  const { battle, invitations } = await blue.create({ blue: ME, red: { holder: 'invitation' } });
  await browser.post(`/invitations/${invitations[0].token}/claim`);
  await blue.order(battle.id, 'Concede');
  await rematch(blue, battle.id);
  await signIn(browser, account.username);
  const [{ id }] = (await challengesOf(account)).received;
  expect((await answer(account, id, 'accept')).body.status).toBe('accepted');
});

test('a scenario is not played again while it has secrets, nor by those who only watched', async () => {
  const { id, blue, red } = await server.battle({ visibility: 'public' });
  expect((await rematch(red, id)).code).toBe('no-rematch');
  await blue.order(id, 'Concede');
  expect((await rematch(await server.guest(), id)).code).toBe('not-your-seat');

  const hidden = await finished();
  const { battle } = await rematch(hidden.red, hidden.id);
  expect((await server.client().get(`/battles/${battle.id}?key=${hidden.key}`)).status).toBe(403);
});
