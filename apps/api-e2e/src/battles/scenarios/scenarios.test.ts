import { ME } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();
const text = `ruleset: duel
id: noon
name: High Noon
sides:
  blue: { name: Sheriff }
  red:
    name: Outlaw
`;

test('shipped scenarios come with options, a preview and a file that checks', async () => {
  const anybody = server.client();
  const [dawn] = await anybody.ask(
    `{ scenarios { id text options { name label kind value least } preview { ... on DuelView { blueHits aim } } } }`,
  );
  expect(dawn).toMatchObject({
    options: [{ name: 'hitsToWin', label: 'Hits to win', kind: 'number', value: '3', least: 1 }],
    preview: { blueHits: 0, aim: null },
  });
  expect((await anybody.post('/scenario-checks', { text: dawn.text })).body).toEqual(
    (await anybody.get('/scenarios/dawn')).body,
  );
  expect((await anybody.get('/rulesets')).body).toMatchObject([
    { id: 'duel', bots: ['random'], packText: 'target: 4\n' },
  ]);
  expect((await anybody.get('/scenarios/dusk')).status).toBe(404);
});

test.each([
  [{ scenarioText: text.replace('Outlaw', 'Sheriff') }, 'scenario', 'sides.red.name', 7],
  [{ scenarioText: text, pack: '# Ours\ntarget: 9' }, 'pack', 'target', 2],
  [{ scenario: 'dawn', options: [{ name: 'hitsToWin', value: 'many' }] }, 'options', 'hitsToWin', null],
  [{ scenario: 'dawn', options: [{ name: 'constructor', value: 'true' }] }, 'options', 'constructor', null],
])('a mistake is reported by file, field and line: %#', async (input, source, field, line) => {
  const create = `mutation ($input: CreateBattleInput!) { createBattle(input: $input) { ... on InvalidFile { source mistakes { field line } } } }`;
  const result = await (await server.guest()).ask(create, { input: { ...input, blue: ME, red: ME } });
  expect(result).toEqual({ source, mistakes: [{ field, line }] });
});

test('a saved scenario belongs to its guest, and is played with its own pack', async () => {
  const [owner, other] = [await server.guest(), await server.guest()];
  const { id } = (await owner.post('/saved-scenarios', { text, pack: 'target: 2' })).body;
  const path = `/saved-scenarios/${id}`;
  const attempts = [
    await other.get(path),
    await other.post(path, { text }, 'PUT'),
    await other.post(path, undefined, 'DELETE'),
    await other.post('/battles', { savedScenario: id, blue: ME, red: ME }),
  ];
  expect(attempts.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  expect((await owner.post(path, { text: 'ruleset: chess' }, 'PUT')).status).toBe(422);
  expect((await owner.get(path)).body).toMatchObject({
    text,
    pack: 'target: 2',
    briefing: { name: 'High Noon' },
  });

  const { battle } = await owner.create({ scenario: undefined, savedScenario: id, blue: ME, red: ME });
  expect(await owner.ask('mutation ($id: ID!) { deleteScenario(id: $id) { __typename } }', { id })).toEqual({
    __typename: 'Deleted',
  });
  expect((await owner.get(path)).status).toBe(404);
  expect((await owner.order(battle.id, 'Shoot')).body.entry.events[0].event.roll.target).toBe(2);
});

test('saved scenarios are replaced in place, and page newest first', async () => {
  const owner = await server.guest();
  const save = (name: string, id?: string) =>
    owner.ask(
      'mutation ($id: ID, $text: String!) { saveScenario(id: $id, input: { text: $text }) { ... on SavedScenario { id } } }',
      { id, text: text.replace('High Noon', name) },
    );
  const { id } = await save('One');
  await save('Two');
  await save('Three');
  await save('One again', id);
  const start = (await owner.get('/saved-scenarios?first=2')).body;
  const rest = (await owner.get(`/saved-scenarios?after=${start.pageInfo.endCursor}`)).body;
  expect([...start.edges, ...rest.edges].map(({ node }) => node.briefing.name)).toEqual([
    'Three',
    'Two',
    'One again',
  ]);
});
