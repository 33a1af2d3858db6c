import { armourBattles } from '@sandtable/armour-battles';
import { bySide, replay, situationOf, type Ruleset, type Side } from '@sandtable/battle';
import { coach, hint } from '@sandtable/review';
import { COACH_LIMITS_MS } from '@sandtable/server-battles/testing';
import { Workers } from '@sandtable/server-platform';
import { BOT, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub } from '@sandtable/test-kit/server';

const server = serverForSuite({ rulesets: [armourBattles] as Ruleset[] });
const scenario = 'meeting-engagement';
const limits = { ...COACH_LIMITS_MS };

const runOf = async (client: Client, id: string) => (await client.get(`/battles/${id}/coaching`)).body;
const ask = async (client: Client, id: string) => (await client.post(`/battles/${id}/coaching`)).body;
const sql = (text: string, id: string) => server.database.manager.query(text, [id]);
const ended = (client: Client, id: string) =>
  until(async () => {
    const run = await runOf(client, id);
    return run.status !== 'working' && run;
  });

/** Conceded as soon as both have deployed, which leaves the coach little to do. */
async function shortBattle(player: Client, text?: string): Promise<string> {
  const { id } = (
    await player.create({
      ...(text ? { scenario: undefined, scenarioText: text } : { scenario }),
      blue: ME,
      red: ME,
    })
  ).battle;
  for (const seat of ['blue', 'red']) await player.order(id, 'Deploy', { seat });
  await player.order(id, 'Concede', { seat: 'blue' });
  return id;
}

type Slice = { run: string; begins?: string; calibrates?: true };

/** Keeps every slice of the coach's work waiting until it is let go, and notes whose each was. */
function holdSlices(): { letGo(): void; slices: Slice[] } {
  const { runWith } = Workers.prototype;
  const slices: Slice[] = [];
  let letGo = (): void => undefined;
  const held = new Promise<void>((resolve) => (letGo = resolve));
  jest.spyOn(Workers.prototype, 'runWith').mockImplementation(function (this: Workers, job, share, gather) {
    if (job.name !== 'coachSlice') return runWith.call(this, job, share, gather);
    return runWith.call(this, job, share, async () => {
      await held;
      const input: any = await gather();
      slices.push({ run: input.id, begins: input.task?.log?.id, calibrates: input.task?.setup && true });
      return input;
    });
  });
  return { letGo, slices };
}

afterEach(() => {
  jest.restoreAllMocks();
  Object.assign(COACH_LIMITS_MS, limits);
});

test('two askers share one run, which is kept, reported, and deleted with the battle', async () => {
  const player = await server.guest();
  const id = await shortBattle(player);
  const report = async () => (await player.get(`/battles/${id}/report?format=md`)).text;
  expect(await runOf(player, id)).toMatchObject({ status: 'none', coaching: null });
  expect(await report()).not.toContain('# The coach');

  const { letGo, slices } = holdSlices();
  const asked = await Promise.all([ask(player, id), ask(player, id)]);
  expect(asked).toMatchObject([{ status: 'working' }, { status: 'working' }]);
  letGo();
  const coaching = coach(armourBattles, await server.storedEntries(id));
  expect(await ended(player, id)).toEqual({ status: 'done', progress: 1, problem: null, coaching });

  expect(coaching.calibration).toBeNull();

  await server.restart();
  const again = server.client(player.token);
  expect(await ask(again, id)).toMatchObject({ status: 'done' });
  expect(slices.filter(({ begins }) => begins)).toHaveLength(1);
  expect((await again.get(`/battles/${id}/report?format=md`)).text).toContain('# The coach');
  await again.send('DELETE', `/api/v1/battles/${id}`);
  await until(async () => (await sql('SELECT FROM coaching WHERE battle_id = $1', id)).length === 0);
});

test("a user's scenario is calibrated once, for the coach and the review of every battle on it", async () => {
  const player = await server.guest();
  const shipped = armourBattles.scenarios.find(({ id }) => id === scenario)!;
  const alone = (side: Side) => ({ ...shipped.sides[side], units: shipped.sides[side].units.slice(0, 1) });
  const text = JSON.stringify({ ...shipped, turnLimit: 1, sides: bySide(alone) });
  const ids = [await shortBattle(player, text), await shortBattle(player, text)] as const;
  const startOf = async (id: string) => (await player.get(`/battles/${id}/review`)).body.chances[0].blue;
  const uncalibrated = await startOf(ids[0]);

  const { letGo, slices } = holdSlices();
  for (const id of ids) await ask(player, id);
  letGo();
  const coaching = coach(armourBattles, await server.storedEntries(ids[0]));
  expect((await ended(player, ids[0])).coaching).toEqual(coaching);
  expect((await ended(player, ids[1])).coaching.calibration).toEqual(coaching.calibration);
  expect(slices.filter(({ calibrates }) => calibrates)).toHaveLength(1);
  expect(coaching.start).not.toBeCloseTo(uncalibrated, 2);
  expect(await startOf(ids[0])).toBeCloseTo(coaching.start, 2);
});

test('GraphQL gives the orders of a mistake as JSON text', async () => {
  const player = await server.guest();
  const id = await shortBattle(player);
  await ask(player, id);
  const { coaching } = await ended(player, id);
  const mistake = { played: { type: 'EndPulse' }, better: [{ type: 'Restock', dice: 2 }] };
  const content = JSON.stringify({ ...coaching, mistakes: [mistake] });
  await server.database.manager.query('UPDATE coaching SET content = $2 WHERE battle_id = $1', [id, content]);
  const RUN = '{ ... on CoachingRun { coaching { mistakes { played better } } } }';
  const mistakes = [{ played: '{"type":"EndPulse"}', better: ['{"type":"Restock","dice":2}'] }];
  expect(await player.ask(`mutation { coachBattle(battle: "${id}") ${RUN} }`)).toEqual({
    coaching: { mistakes },
  });
  expect(await player.ask(`{ battle(id: "${id}") { ... on Battle { coaching ${RUN} } } }`)).toEqual({
    coaching: { coaching: { mistakes } },
  });
});

test.each([
  ['was lost in a crash', "content = NULL, leased_until = now() - interval '1 second'"],
  ['is by another version of the coach', 'version = version - 1'],
])('a coaching that %s is worked out again', async (_, change) => {
  const player = await server.guest();
  const id = await shortBattle(player);
  await ask(player, id);
  const first = await ended(player, id);
  await sql(`UPDATE coaching SET ${change} WHERE battle_id = $1`, id);
  expect(await runOf(player, id)).toMatchObject({ status: 'none', coaching: null });
  await ask(player, id);
  expect(await ended(player, id)).toEqual(first);
});

test('a visitor has three runs at most, and one who asks later does not wait for them all', async () => {
  const [greedy, other] = [await server.guest(), await server.guest()];
  const ids: string[] = [];
  for (const player of [greedy, greedy, greedy, greedy, other]) ids.push(await shortBattle(player));
  COACH_LIMITS_MS.slice = 0;
  const { letGo, slices } = holdSlices();
  for (const id of ids.slice(0, 3)) await ask(greedy, id);
  expect(await ask(greedy, ids[3]!)).toMatchObject({ status: 429 });
  await ask(other, ids[4]!);
  letGo();
  for (const id of ids.slice(0, 3)) await ended(greedy, id);
  expect(await ended(other, ids[4]!)).toMatchObject({ status: 'done' });
  const endOf = (id: string): number => {
    const { run } = slices.find(({ begins }) => begins === id)!;
    return slices.findLastIndex((slice) => slice.run === run);
  };
  expect(endOf(ids[4]!)).toBeLessThan(Math.max(...ids.slice(0, 3).map(endOf)));
});

test('a run that passes its limit says so, and can be asked for again', async () => {
  const player = await server.guest();
  const id = await shortBattle(player);
  Object.assign(COACH_LIMITS_MS, { slice: 0, run: 0 });
  await ask(player, id);
  expect(await ended(player, id)).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('limit'),
  });
  Object.assign(COACH_LIMITS_MS, limits);
  await ask(player, id);
  expect(await ended(player, id)).toMatchObject({ status: 'done' });
});

test('a live battle between people has neither coach nor hints', async () => {
  const { id, blue } = await server.battle({ scenario });
  expect([await runOf(blue, id), await ask(blue, id)]).toMatchObject([
    { code: 'not-closed' },
    { code: 'not-closed' },
  ]);
  expect((await blue.get(`/battles/${id}/hint`)).body).toMatchObject({ status: 409, code: 'no-hints' });
});

test("a hint against a bot is the coach's, is legal, and is refused in a competition", async () => {
  const { id: club, member } = await newClub(server);
  const { id } = (await member.create({ scenario, blue: ME, red: BOT, pace: 60_000, club })).battle;
  const battle = replay(armourBattles, await server.storedEntries(id));
  const given = (await member.get(`/battles/${id}/hint`)).body;
  expect(given).toEqual({
    seq: battle.seq,
    ...hint(armourBattles, situationOf(armourBattles, battle, 'blue')),
  });
  expect((await member.order(id, given.orders[0])).status).toBe(201);
  expect((await member.get(`/battles/${id}/hint`)).body).toMatchObject({ code: 'nothing-to-decide' });
  await sql('UPDATE battle SET creator_id = NULL WHERE id = $1', id);
  expect((await member.get(`/battles/${id}/hint`)).body.detail).toContain('competition');
});
