import { armourBattles } from '@sandtable/armour-battles';
import { writeBattleFile, type Ruleset } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { reviewOf } from '@sandtable/review';
import { EntryStore } from '@sandtable/server-battles';
import { ENDLESS, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';
import { readFileSync } from 'node:fs';

const GAMES = [armourBattles, phoenixCommand] as Ruleset[];
const server = serverForSuite({ rulesets: [DUEL, ...GAMES] });

const WHY_NOT = '... on Conflict { code message }';
const STORY = `... on StoryConnection { pageInfo { hasNextPage endCursor } edges { node { turn title side rows {
  seq undone events { kind about event { type } rolls { successes odds { eachDie actual outcomes { value chance } } } } } } } }`;

async function ask(client: Client, id: string, field: string, selection: string): Promise<any> {
  const query = `query ($id: ID!) { battle(id: $id) { ... on Battle { it: ${field} { ${selection} ${WHY_NOT} } } } }`;
  return (await client.ask(query, { id })).it;
}

const rowsIn = ({ edges }: any): any[] => edges.flatMap(({ node }: any) => node.rows);
const eventsIn = (story: any): any[] => rowsIn(story).flatMap(({ events }) => events);
const typesIn = (story: any): string[] => eventsIn(story).map(({ event }) => event.type);

/** Blue aims in secret (entry 4) and shoots (5), and red shoots (6). */
async function duel(): Promise<{ id: string; blue: Client; red: Client }> {
  const { id, blue, red } = await server.battle({ options: ENDLESS });
  await blue.order(id, 'Aim');
  await blue.order(id, 'Shoot');
  await red.order(id, 'Shoot');
  return { id, blue, red };
}

afterEach(() => jest.restoreAllMocks());

test("a battle under way has no review and lends nobody else's eyes, and says why", async () => {
  const { id, red } = await duel();
  const refusal = { code: 'not-closed', message: expect.stringContaining('give away') };
  expect(await ask(red, id, 'review', '... on Review { entries }')).toEqual(refusal);
  for (const eyes of ['blue', 'umpire']) {
    expect(await ask(red, id, `story(eyes: ${eyes})`, STORY)).toEqual(refusal);
    expect(await ask(red, id, `hindsight(eyes: ${eyes})`, '... on Hindsight { forces { id } }')).toEqual(
      refusal,
    );
  }
  expect((await red.get(`/battles/${id}/review`)).body).toMatchObject({ status: 409, code: 'not-closed' });
});

test("a live story keeps each side's secrets, and grows with the battle", async () => {
  const { id, blue, red } = await duel();
  expect(typesIn(await ask(blue, id, 'story(side: blue, kind: command)', STORY))).toEqual(['Aimed']);
  expect(typesIn(await ask(red, id, 'story(kind: command)', STORY))).toEqual([]);
  await blue.order(id, 'Shoot');
  const shots = await ask(red, id, 'story(kind: fire)', STORY);
  expect(shots.edges.map(({ node }: any) => [node.turn, node.rows.map(({ seq }: any) => seq)])).toEqual([
    [1, [5, 6]],
    [2, [7]],
  ]);
  const [{ successes, odds }] = eventsIn(shots)[0].rolls;
  expect(odds).toEqual({
    eachDie: 0.5,
    actual: successes,
    outcomes: [1 / 8, 3 / 8, 3 / 8, 1 / 8].map((chance, value) => ({ value, chance })),
  });
});

test('once it is over, either side can see what the other knew at the time', async () => {
  const { id, blue, red } = await duel();
  await blue.order(id, 'Concede');
  expect(typesIn(await ask(red, id, 'story', STORY))).toContain('Aimed');
  expect(typesIn(await ask(red, id, 'story(eyes: blue)', STORY))).toContain('Aimed');
  expect(typesIn(await ask(blue, id, 'story(eyes: red)', STORY))).not.toContain('Aimed');
  const aimSeenBy = async (eyes: string) =>
    (
      await ask(
        red,
        id,
        `hindsight(eyes: ${eyes}, at: 4)`,
        '... on Hindsight { state { game { ... on DuelView { aim } } } }',
      )
    ).state.game.aim;
  expect([await aimSeenBy('blue'), await aimSeenBy('red'), await aimSeenBy('umpire')]).toEqual([1, null, 1]);
  expect((await red.get(`/battles/${id}/hindsight?at=99`)).status).toBe(404);
  expect((await red.get(`/battles/${id}/story?kind=gossip`)).body.detail).toContain('kind');
});

test('what was taken back is marked, or left out', async () => {
  const { id, blue } = await duel();
  await blue.order(id, 'Aim');
  await blue.order(id, 'TakeBack');
  const aims = async (more: string) =>
    rowsIn(await ask(blue, id, `story(kind: command${more})`, STORY)).map(({ seq, undone }) => [seq, undone]);
  expect(await aims('')).toEqual([
    [4, false],
    [7, true],
  ]);
  expect(await aims(', omit: undone')).toEqual([[4, false]]);
});

test('a closed log is read once, however many ask for its review', async () => {
  const { id, blue, red } = await duel();
  await red.order(id, 'Concede');
  const reads = jest.spyOn(EntryStore.prototype, 'between');
  const answers = await Promise.all([blue, red, blue].map((client) => client.get(`/battles/${id}/review`)));
  await red.get(`/battles/${id}/review`);
  expect(answers.map(({ body }) => body.result.winner)).toEqual(['blue', 'blue', 'blue']);
  expect(reads.mock.calls.filter(([battle, after]) => battle === id && after === 0)).toHaveLength(1);
});

describe.each(GAMES)('a recorded battle of $name', (ruleset) => {
  const name = ruleset.id === armourBattles.id ? 'meeting-engagement' : 'farmhouse';
  const file = JSON.parse(readFileSync(`libs/domain/${ruleset.id}/fixtures/${name}.json`, 'utf8'));
  let [id, reader] = ['', undefined as unknown as Client];
  beforeAll(async () => {
    reader = await server.guest();
    id = (await reader.send('POST', '/api/v1/imports', writeBattleFile(file.entries, {}))).body.battle.id;
  });

  test('has the review that the browser would work out', async () => {
    const review = reviewOf(ruleset, file.entries);
    expect((await reader.get(`/battles/${id}/review`)).body).toEqual(review);
    const selection = `... on Review { luck { blue { percentile } } turningPoints { cause sentence }
      losses { at { x y } manner } trails { legs { path { x } } } forces { role condition } resources { wasted } }`;
    expect(review).toMatchObject(await ask(reader, id, 'review', selection));
  });

  test("answers the manual's example", async () => {
    const [, query] = /```graphql\n(.*?)```/s.exec(readFileSync('docs/api/reviews-and-notes.md', 'utf8'))!;
    const { review, story } = await reader.ask(query!, { id });
    expect(review.turningPoints).not.toEqual([]);
    expect(eventsIn(story).flatMap(({ rolls }) => rolls)[0].odds.sentence).toContain('chance');
  });

  test("tells one unit's story in pages, and sketches the table", async () => {
    const { forces, sketch } = await ask(
      reader,
      id,
      'hindsight',
      '... on Hindsight { forces { id condition role } sketch { table { pieces { id } } } }',
    );
    const lost = forces.find(({ role, condition }: any) => role === 'model' && condition === 'lost').id;
    expect(sketch.table.pieces).not.toContainEqual({ id: lost });
    const whole = await ask(reader, id, `story(unit: "${lost}", first: 500)`, STORY);
    expect(eventsIn(whole).every(({ about }) => about.includes(lost))).toBe(true);
    expect(eventsIn(whole).filter(({ kind }) => kind === 'loss')).toHaveLength(1);

    const start = await ask(reader, id, 'story(first: 2)', STORY);
    const next = await ask(reader, id, `story(first: 3, after: "${start.pageInfo.endCursor}")`, STORY);
    expect([...start.edges, ...next.edges]).toEqual((await ask(reader, id, 'story(first: 5)', STORY)).edges);
  });
});
