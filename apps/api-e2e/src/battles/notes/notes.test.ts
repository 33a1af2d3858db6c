import { ANNEX_LIMITS } from '@sandtable/battle';
import { notesData } from '@sandtable/server-battles';
import { importNotes, NOTES_PER_PERSON } from '@sandtable/server-battles/testing';
import { ME, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();
const arrows = [{ from: { x: 100, y: 200 }, to: { x: 300, y: 400 } }];

const add = (client: Client, id: string, note: object, query = '') =>
  client.post(`/battles/${id}/notes?${query}`, { seq: 3, ...note });
const notesOf = async (client: Client, id: string, query = ''): Promise<any[]> =>
  (await client.get(`/battles/${id}/notes?${query}`)).body.edges.map(({ node }: any) => node);
const textsOf = async (...reading: Parameters<typeof notesOf>) =>
  (await notesOf(...reading)).map(({ text }) => text).sort();
const idOf = async (client: Client): Promise<string> => (await client.ask('{ me { id } }')).id;

async function closedBattle(): ReturnType<typeof server.battle> {
  const battle = await server.battle();
  await battle.blue.order(battle.id, 'Concede');
  return battle;
}

test('while a battle is live nobody sees the note of another; afterwards all see the shared ones', async () => {
  const { id, key, blue, red } = await server.battle();
  const spectator = await server.guest();
  await add(blue, id, { text: 'private' });
  const { body: hint } = await add(spectator, id, { text: 'hint', shared: true }, `key=${key}`);
  expect([
    await textsOf(blue, id),
    await textsOf(red, id),
    await textsOf(spectator, id, `key=${key}`),
  ]).toEqual([['private'], [], ['hint']]);
  expect((await red.post(`/notes/${hint.id}`, undefined, 'DELETE')).status).toBe(404);
  expect((await red.state(id)).seq).toBe(3);

  await red.order(id, 'Concede');
  expect([
    await textsOf(blue, id),
    await textsOf(red, id),
    await textsOf(server.client(), id, `key=${key}`),
  ]).toEqual([['hint', 'private'], ['hint'], ['hint']]);
});

test('on a shared screen each side sees only its own', async () => {
  const both = await server.guest();
  const { id } = (await both.create({ blue: ME, red: ME })).battle;
  await add(both, id, { text: 'red plan' }, 'viewer=red');
  expect([await textsOf(both, id, 'viewer=blue'), await textsOf(both, id, 'viewer=red')]).toEqual([
    [],
    ['red plan'],
  ]);
});

test('only its author changes a note; a player may also delete a shared one', async () => {
  const { id, key, blue } = await closedBattle();
  const [author, other] = [await server.guest('Sample Coach'), await server.guest()];
  const note = await author.ask(
    'mutation ($id: ID!, $key: String, $input: NewNoteInput!) { addNote(battle: $id, key: $key, input: $input) { ... on Note { id } } }',
    { id, key, input: { seq: 2, text: 'first', arrows } },
  );
  const put = (client: Client, changes: object) => client.post(`/notes/${note.id}`, changes, 'PUT');
  expect((await put(blue, { text: 'mine' })).status).toBe(404);
  expect((await put(author, { shared: true })).body).toMatchObject({
    text: 'first',
    arrows,
    shared: true,
    mine: true,
  });
  expect(await notesOf(blue, id)).toMatchObject([
    { author: 'Sample Coach', seat: null, mine: false, deletable: true },
  ]);
  expect((await put(blue, { text: 'mine' })).status).toBe(403);
  expect((await other.post(`/notes/${note.id}`, undefined, 'DELETE')).status).toBe(403);
  await blue.post(`/notes/${note.id}`, undefined, 'DELETE');
  expect(await notesOf(author, id, `key=${key}`)).toEqual([]);
});

test('shared notes travel in the file and come back; private ones stay', async () => {
  const { id, blue } = await closedBattle();
  const { body: shared } = await add(blue, id, { text: `"Über" <b>'; --`, arrows, shared: true });
  await add(blue, id, { text: 'private' });
  const importer = await server.guest('Sample Importer');
  const file = JSON.parse((await blue.get(`/battles/${id}/file`)).text);
  file.annex.notes.push({ seq: 999 });
  const { battle, leftOut } = (await importer.post('/imports', file)).body;
  expect(leftOut).toBe(1);
  expect(await notesOf(importer, battle.id)).toEqual([{ ...shared, id: expect.any(String), mine: false }]);
});

test.each([
  [{ seq: 4 }, 'The log ends at entry 3'],
  [{ text: 'x'.repeat(1001) }, '1000'],
  [{ text: 'a\0b' }, 'NUL'],
  [{ arrows: Array(13).fill(arrows[0]) }, '12'],
])('a note that is out of bounds is refused (%#)', async (note, cause) => {
  const { id, blue } = await server.battle();
  expect((await add(blue, id, note)).body).toMatchObject({
    status: 400,
    detail: expect.stringContaining(cause),
  });
});

test('the limits hold against requests that race', async () => {
  const { id, blue, red } = await closedBattle();
  const { manager } = server.database;
  const fill = async (client: Client, count: number) =>
    importNotes(
      manager,
      { battleId: id, guestId: await idOf(client) },
      Array(count).fill({ seq: 1, author: null, seat: null, at: 0, text: '', arrows: [] }),
    );
  const race = async (client: Client, note: object) =>
    (await Promise.all([1, 2, 3].map(() => add(client, id, note))))
      .map(({ body }) => body.code ?? 'stored')
      .sort();

  await fill(blue, NOTES_PER_PERSON - 1);
  await manager.query('UPDATE note SET imported = false, shared = false WHERE battle_id = $1', [id]);
  expect(await race(blue, {})).toEqual(['stored', 'too-many-notes', 'too-many-notes']);
  await fill(red, ANNEX_LIMITS.sharedNotes - 1);
  expect(await race(red, { shared: true })).toEqual([
    'stored',
    'too-many-shared-notes',
    'too-many-shared-notes',
  ]);
  expect((await blue.get(`/battles/${id}/notes?first=500`)).body.pageInfo.hasNextPage).toBe(false);
});

test("a person's notes are exported, handed over, and erased with him", async () => {
  const { id, blue, red } = await closedBattle();
  const { manager } = server.database;
  const [from, to] = [await idOf(blue), await idOf(red)];
  await add(blue, id, { text: 'kept' });
  await notesData.merge!(manager, { from, to, exceptBattles: [id] });
  expect(await notesData.export(manager, from)).toMatchObject([{ battleId: id, seq: 3, text: 'kept' }]);
  await notesData.merge!(manager, { from, to, exceptBattles: [] });
  expect(await textsOf(red, id)).toEqual(['kept']);
  await manager.query('DELETE FROM guest WHERE id = $1', [to]);
  expect(await manager.query('SELECT 1 FROM note WHERE battle_id = $1', [id])).toEqual([]);
});
