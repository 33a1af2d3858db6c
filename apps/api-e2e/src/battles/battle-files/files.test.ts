import { withSnapshot } from '@sandtable/api/testing';
import { BattleImporter } from '@sandtable/server-battles';
import { captureLog } from '@sandtable/server-platform/testing';
import { INVITED, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite({ shutdownSeconds: 1 });
const IMPORT = `mutation ($file: String!) { importBattle(file: $file) {
  __typename ... on ImportedBattle { finalHash battle { state { phase } } } ... on InvalidFile { message } } }`;
const upload = (client: Client, file: string | Buffer) => client.send('POST', '/api/v1/imports', file);

let file: string;
let original: { id: string; blue: Client };

beforeAll(async () => {
  const { id, key, blue, invitations } = await server.battle({ umpire: INVITED });
  const umpire = await server.guest('Sample Ümpire');
  await umpire.post(`/invitations/${invitations[1].token}/claim`);
  await blue.order(id, 'Shoot');
  await blue.post(`/battles/${id}/chat`, { text: 'Between ourselves' });
  await umpire.order(id, { type: 'EndBattle', verdict: 'draw' }, { reason: 'The hall is closing.' });
  file = (await server.client().get(`/battles/${id}/file?key=${key}`)).text;
  original = { id, blue };
});

test('only a closed battle is exported, with names and reasons but no chat', async () => {
  const { id, blue } = await server.battle();
  expect((await blue.get(`/battles/${id}/file`)).body).toMatchObject({ status: 409, code: 'not-closed' });
  expect(JSON.parse(file).annex).toEqual({
    players: { blue: 'Sample Blue', red: 'Sample Red', umpire: 'Sample Ümpire' },
    reasons: [{ seq: 6, text: 'The hall is closing.' }],
    notes: [],
  });
  const query = 'query ($id: ID!) { exportBattle(battle: $id) { ... on ExportedBattle { text } } }';
  expect(await original.blue.ask(query, { id: original.id })).toEqual({ text: file });
});

test('an import is read-only, reads like the original, and exports the same', async () => {
  const guest = await server.guest();
  const { status, body } = await upload(guest, file);
  expect(status).toBe(201);
  expect(body).toMatchObject({
    decisionsChecked: true,
    declaredDice: 0,
    battle: { imported: true, mySeats: [], phase: 'closed' },
  });
  const { id } = body.battle;
  expect((await guest.get(`/battles/${id}/timeline`)).text).toBe(
    (await original.blue.get(`/battles/${original.id}/timeline`)).text,
  );
  expect((await guest.get(`/battles/${id}/file`)).body).toEqual(JSON.parse(file));
  expect((await guest.order(id, 'Aim')).body.code).toBe('read-only');
});

test.each([
  ['a byte-order mark and CRLF', (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['Windows-1252', (text: string) => Buffer.from(text, 'latin1')],
])('a file saved with %s imports the same', async (_name, save) => {
  const { body } = await upload(await server.guest(), save(file));
  expect(body.battle.seats[2].name).toBe('Sample Ümpire');
});

test('a changed, cut or empty file is refused by cause, and stores nothing', async () => {
  const guest = await server.guest();
  const changed = await guest.ask(IMPORT, { file: file.replace('"type":"Shoot"', '"type":"Aim"') });
  expect(changed).toEqual({
    __typename: 'InvalidFile',
    message: expect.stringContaining('Entry 5 does not match its hash'),
  });
  expect((await upload(guest, file.slice(0, 900))).body.detail).toContain('cut short');
  expect((await upload(guest, '')).body).toMatchObject({ status: 422, detail: 'The file is empty' });
  expect((await guest.get('/battles')).body.edges).toEqual([]);
  expect((await upload(server.client(), file)).status).toBe(401);
});

test('a file may pass the 1 MB of other requests, up to 32 MB', async () => {
  const guest = await server.guest();
  const request = JSON.stringify({ query: IMPORT, variables: { file: file.padEnd(2_000_000) } });
  expect((await guest.send('POST', '/graphql', request)).status).toBe(413);
  expect((await guest.send('POST', '/graphql?import', request)).body.data.importBattle).toMatchObject({
    finalHash: JSON.parse(file).entries.at(-1).hash,
    battle: { state: { phase: 'closed' } },
  });
  const limit = 32 * 1024 * 1024;
  const padded = (bytes: number) => Buffer.concat([Buffer.from(file), Buffer.alloc(bytes, ' ')], bytes);
  expect((await upload(guest, padded(limit))).status).toBe(201);
  expect((await upload(guest, padded(limit + 1))).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining('32 MB'),
  });
});

describe('an import that does not finish', () => {
  const rowsOf = async (): Promise<Record<string, number>> => {
    const counts = ['battle', 'entry', 'seat', 'reason'].map(
      (name) => `(SELECT count(*)::int FROM ${name}) AS ${name}`,
    );
    return (await server.database.manager.query(`SELECT ${counts}`))[0];
  };

  test('leaves nothing when it fails', async () => {
    const [guest, before] = [await server.guest(), await rowsOf()];
    const [log, reveal] = [captureLog(), jest.spyOn(BattleImporter.prototype, 'reveal')];
    reveal.mockRejectedValueOnce(new Error('Sample fault'));
    expect((await upload(guest, file)).status).toBe(500);
    reveal.mockRestore();
    log.stop();
    expect(await rowsOf()).toEqual(before);
  });

  test('is in no backup when its server dies, and is deleted once its lease is over', async () => {
    const [guest, before] = [await server.guest(), await rowsOf()];
    const reveal = jest
      .spyOn(BattleImporter.prototype, 'reveal')
      .mockReturnValueOnce(new Promise(() => undefined));
    upload(guest, file).catch(() => undefined);
    await until(() => reveal.mock.calls.length);
    reveal.mockRestore();
    expect((await rowsOf())['entry']).toBeGreaterThan(before['entry']!);
    const saved: Record<string, number> = {};
    await withSnapshot(server.database.manager, async (contents) => {
      for await (const { table, rows } of contents!.batches) saved[table.name] = rows.length;
    });
    expect(saved).toMatchObject(before);

    await server.database.manager.query(`UPDATE battle SET due_at = now() WHERE ruleset = ''`);
    const log = captureLog();
    await server.restart();
    log.stop();
    await until(async () => (await rowsOf())['battle'] === before['battle']);
    expect(await rowsOf()).toEqual(before);
  });

  test.each([
    `UPDATE battle SET ruleset = '' WHERE imported`,
    'DELETE FROM entry WHERE battle_id IN (SELECT id FROM battle WHERE imported)',
  ])('is the only log that can be deleted: %s', async (sql) => {
    await expect(server.database.manager.query(sql)).rejects.toThrow('The log is immutable');
  });
});

// Last, since the rows of the battle that it deletes go later, and other tests count rows.
test('with unlessKept, a file that is kept twice is one battle, unless its annex or its keeper differs', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const keep = async (client: Client, text: string) => {
    const { body } = await client.send('POST', '/api/v1/imports?unlessKept=true', text);
    return { id: body.battle.id, alreadyKept: body.alreadyKept };
  };
  const first = await keep(ann, file);
  expect(first.alreadyKept).toBe(false);
  expect(await keep(ann, file.replaceAll('\n', '\r\n'))).toEqual({ id: first.id, alreadyKept: true });
  expect((await ann.get('/battles')).body.edges).toHaveLength(1);

  expect((await keep(bob, file)).alreadyKept).toBe(false);
  expect((await keep(ann, file.replace('The hall is closing.', 'It is late.'))).alreadyKept).toBe(false);
  expect((await ann.send('DELETE', `/api/v1/battles/${first.id}`)).status).toBeLessThan(300);
  expect((await keep(ann, file)).alreadyKept).toBe(false);
});
