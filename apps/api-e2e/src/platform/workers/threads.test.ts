import { JOBS, RULESETS } from '@sandtable/api/testing';
import { armourBattles } from '@sandtable/armour-battles';
import { replay, writeBattleFile } from '@sandtable/battle';
import { pairNextRound, standings } from '@sandtable/competition';
import { reviewOf } from '@sandtable/review';
import { RULE_LIMITS_MS } from '@sandtable/server-battles/testing';
import { loadCompetition } from '@sandtable/server-competitions/testing';
import type { Task } from '@sandtable/server-platform';
import { captureLog, ThreadQueue } from '@sandtable/server-platform/testing';
import { BOT, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newClub, type TestClub } from '@sandtable/test-kit/server';
import { readFileSync } from 'node:fs';
import { TestEvent } from '../../competitions/testing/event';
import { linesOf, upload } from '../../competitions/spreadsheets/testing/sheets';
import { realThreads } from './testing/threads';

const server = serverForSuite({ rulesets: RULESETS, workerScript: realThreads() });
const { entries } = JSON.parse(
  readFileSync('libs/domain/armour-battles/fixtures/meeting-engagement.json', 'utf8'),
);
const file = writeBattleFile(entries);

let club: TestClub;
let sent: jest.SpyInstance;
const tasks = (): Task[] => sent.mock.calls.map(([, , task]) => task);
const imported = async (client: Client): Promise<string> =>
  (await upload(client, '/imports', file)).body.battle.id;

beforeAll(async () => {
  sent = jest.spyOn(ThreadQueue.prototype, 'inThread');
  club = await newClub(server);
});
afterAll(() => sent.mockRestore());

test('a battle file is imported, exported, reviewed, reported and forked', async () => {
  const { owner } = club;
  const id = await imported(owner);
  expect((await owner.get(`/battles/${id}/file`)).body.entries).toEqual(entries);
  expect((await owner.get(`/battles/${id}/review`)).body).toEqual(reviewOf(armourBattles, entries));
  expect((await owner.get(`/battles/${id}/report`)).text).toContain(entries.at(-1).hash);
  expect((await owner.get(`/battles/${id}/report/turn-1.svg`)).text).toMatch(/^<svg/);
  const fork = await owner.post(`/battles/${id}/forks`, { seq: 20, blue: ME, red: ME });
  expect(fork.body.battle.parent).toMatchObject({ seq: 20, hash: entries[19].hash });
  expect((await owner.get(`/battles/${fork.body.battle.id}/candidates`)).body.choices[0].orders).not.toEqual(
    [],
  );
  expect((await upload(owner, '/imports', file.slice(0, 900))).body).toMatchObject({ code: 'invalid-file' });
});

test.each(RULESETS)("$name's bots play, told no more than their own side knows", async (ruleset) => {
  const log = captureLog();
  const { text } = (await club.owner.get(`/scenarios/${ruleset.scenarios[0]!.id}`)).body;
  const query = `query ($text: String!) { checkScenario(input: { text: $text }) {
    ... on Scenario { preview { __typename } } } }`;
  expect((await club.owner.ask(query, { text })).preview.__typename).toContain(ruleset.typePrefix);
  const input = { scenario: undefined, scenarioText: text, blue: BOT, red: BOT, pace: 100 };
  const { id } = (await club.owner.create(input)).battle;
  const [first] = await until(async () => {
    const orders = (await server.storedEntries(id)).slice(3);
    return orders.length >= 4 ? orders : undefined;
  });
  const sent = tasks().find(({ name, input }: any) => name === 'think' && input.series.startsWith(id))!;
  const { view, ...rest } = JSON.parse((sent.input as any).json);
  const { game } = replay(ruleset, (await server.storedEntries(id)).slice(0, 3)).position;
  expect(view).toEqual(ruleset.view(game, first!.seat!));
  expect(view).not.toEqual(ruleset.view(game, 'umpire'));
  expect(Object.keys(rest).sort()).toEqual(['bot', 'prompts']);
  expect(log.stop()).not.toContain('Something failed');
});

test('a hint and the expert are searched for, from one view, and the battle is coached', async () => {
  const { owner } = club;
  const plan = {
    scenario: armourBattles.scenarios[0]!.id,
    blue: ME,
    red: { ...BOT, bot: 'expert' },
    pace: 0,
  };
  const { id } = (await owner.create(plan)).battle;
  await until(async () => (await owner.state(id)).waitingFor.join() === 'blue');
  const { orders } = (await owner.get(`/battles/${id}/hint`)).body;
  const searches = tasks().filter(({ name }) => name === 'search') as { input: any }[];
  expect(searches.map(({ input }) => input.name)).toEqual(['search', 'hint']);
  const { game } = replay(armourBattles, await server.storedEntries(id)).position;
  expect(JSON.parse(searches[1]!.input.json)).toEqual({
    view: armourBattles.view(game, 'blue'),
    prompts: expect.any(Array),
  });
  expect(orders[0].type).toBe('Deploy');

  await owner.order(id, 'Concede');
  await owner.post(`/battles/${id}/coaching`);
  await until(async () => (await owner.get(`/battles/${id}/coaching`)).body.status === 'done');
});

test.each(['quickRules', 'slowRules'])(
  'a battle is played in the %s thread as on the main thread',
  async (thread) => {
    // No job's last cost is under a limit of 0, so those places are passed over.
    const limits = { ...RULE_LIMITS_MS };
    Object.assign(RULE_LIMITS_MS, { mainThread: 0 }, thread === 'slowRules' && { quickThread: 0 });
    try {
      const scenarioText = JSON.stringify({ ...armourBattles.scenarios[0], name: 'Sample Battle' });
      const { owner } = club;
      const { id } = (await owner.create({ scenario: undefined, scenarioText, blue: ME, red: ME })).battle;
      for (let count = 0; count < 8; count++) {
        const { choices } = (await owner.get(`/battles/${id}/candidates`)).body;
        const [order] = choices.find(({ prompt }: any) => prompt.required).orders;
        expect((await owner.order(id, order)).status).toBe(201);
      }
      const { game } = replay(armourBattles, await server.storedEntries(id)).position;
      const state = await owner.state(id);
      expect(state.game).toEqual(armourBattles.view(game, state.viewer));
      expect((await owner.state(id, 'at=2')).phase).toBe('seating');
      const there = tasks().filter(({ name, input }: any) => name === thread && input.series.startsWith(id));
      expect(there.map(({ input }: any) => input.name)).toEqual(
        expect.arrayContaining(['fold', 'judge', 'view']),
      );
    } finally {
      Object.assign(RULE_LIMITS_MS, limits);
    }
  },
);

test('a large field is read from sheets, paired, placed and rated', async () => {
  const { organiser } = club;
  const sheet = ['Name', ...Array.from({ length: 400 }, (_, index) => `Sample Player ${index}`)].join('\n');
  const event = await TestEvent.open(server, club, [], {
    ruleset: armourBattles.id,
    settings: { scoring: { eventScores: [{ key: 'painting', name: 'Painting' }] } },
  });
  await upload(organiser, `/clubs/${club.id}/roster/imports`, sheet);
  await upload(organiser, `/competitions/${event.id}/entrants/imports`, sheet);
  const modelNow = async () => (await loadCompetition(server.database.manager, event.id))!.model;
  const expected = pairNextRound(await modelNow());
  const games = await event.next();
  expect(expected).toMatchObject({ value: { games: games.map(({ first }) => ({ first: first.id })) } });

  const { first, second } = games[0]!;
  const results = `Round,Player,Opponent,Result\n1,${second!.name},${first.name},win`;
  await upload(organiser, `/competitions/${event.id}/results/imports`, results);
  const marks = await upload(
    organiser,
    `/competitions/${event.id}/event-scores/imports`,
    `Name,Painting\n${first.name},7`,
  );
  expect(marks.status).toBeLessThan(300);
  const table = (await event.read()).standings.map((line) => ({ ...line, entrant: line.entrant.id }));
  expect(table).toMatchObject(standings(await modelNow()));
  expect(table[0]).toMatchObject({ entrant: second!.id, wins: 1 });
  expect((await linesOf(organiser, `/clubs/${club.id}/tables/ratings`))[1]).toContain(second!.name);
});

test('a club is exported and imported with its battle, whose shots are listed', async () => {
  const small = await newClub(server);
  const id = await imported(small.owner);
  await small.owner.post(`/battles/${id}/sharing`, { visibility: 'club', club: small.id }, 'PUT');
  const query = `query ($id: ID!) { exportClub(id: $id, battles: true) { ... on ExportedClub { file } } }`;
  const zip = Buffer.from((await small.owner.ask(query, { id: small.id })).file, 'base64');
  expect((await upload(small.owner, '/club-imports', zip)).body).toMatchObject({ battles: 1 });
  const shots = await linesOf(small.owner, `/clubs/${small.id}/shots`);
  expect(shots.filter((line) => line.includes(id))).toHaveLength(
    reviewOf(armourBattles, entries).attacks.length,
  );
});

test('a GraphQL request that holds a large file is read', async () => {
  const query = 'mutation ($file: String!) { importBattle(file: $file) { __typename } }';
  const body = JSON.stringify({ query, variables: { file: file.padEnd(2_000_000) } });
  expect((await club.owner.send('POST', '/graphql?import', body)).text).toContain('Imported');
});

test('between them, those tests sent every job to a thread', () => {
  expect([...new Set(tasks().map(({ name }) => name))].sort()).toEqual(JOBS.map(({ name }) => name).sort());
});
