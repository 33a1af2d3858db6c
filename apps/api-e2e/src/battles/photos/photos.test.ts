import { ANNEX_LIMITS, readBattleFile } from '@sandtable/battle';
import { photosData } from '@sandtable/server-battles';
import { cameraExif, jpeg, segment, writtenWithin } from '@sandtable/server-battles/testing';
import type { Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();
const located = jpeg({ headers: [segment(0xe1, 'Exif\0\0', cameraExif(1))] });

const add = (client: Client, id: string, file = located, seq = 3) =>
  client.post(`/battles/${id}/photos`, { seq, caption: 'The ridge', data: file.toString('base64') });
const photosOf = async (client: Client, id: string): Promise<any[]> =>
  (await client.get(`/battles/${id}/photos`)).body.photos;

test("a photo is served stripped, with safe headers, under its own battle's access rules", async () => {
  const { id, key, blue, red } = await server.battle();
  const { body: photo } = await add(blue, id);
  expect(await photosOf(red, id)).toMatchObject([
    { seq: 3, caption: 'The ridge', author: 'Sample Blue', width: 16, height: 8 },
  ]);

  const image = await fetch(`${server.url}${photo.path}?key=${key}`);
  expect(Buffer.from(await image.arrayBuffer())).toEqual(jpeg());
  expect(Object.fromEntries(image.headers)).toMatchObject({
    'content-type': 'image/jpeg',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; sandbox",
    'cache-control': expect.stringContaining('private'),
  });
  const other = await server.battle();
  expect((await other.blue.send('GET', photo.path)).status).toBe(403);
  expect((await other.blue.get(`/battles/${other.id}/photos/${photo.id}`)).status).toBe(404);

  await red.post(`/photos/${photo.id}`, undefined, 'DELETE');
  expect((await blue.send('GET', photo.path)).status).toBe(404);
});

test('a creator with no seat adds photos only once the battle is over', async () => {
  const [creator, blue, red] = [await server.guest(), await server.guest(), await server.guest()];
  const { battle, invitations } = await creator.create({
    blue: { holder: 'invitation' },
    red: { holder: 'invitation' },
  });
  for (const [index, player] of [blue, red].entries())
    await player.post(`/invitations/${invitations[index].token}/claim`);
  expect((await add(creator, battle.id)).status).toBe(403);
  await blue.order(battle.id, 'Concede');
  expect((await add(creator, battle.id)).status).toBe(201);
});

test('a bad upload names its cause, and the largest allowed fits in a request', async () => {
  const { id, blue } = await server.battle();
  expect((await add(blue, id, Buffer.from('GIF89a'))).body).toMatchObject({
    status: 400,
    detail: 'data: This is not a JPEG or a PNG image',
  });
  expect((await add(blue, id, located, 9)).body.detail).toBe('seq: The log ends at entry 3');
  expect(
    (await blue.post(`/battles/${id}/photos`, { seq: 1, data: 'data:image/png;base64,AA' })).body.detail,
  ).toContain('Expected base64');
  expect(
    (await add(blue, id, jpeg({ bytes: ANNEX_LIMITS.photoBytes - jpeg({ bytes: 0 }).length }))).status,
  ).toBe(201);
});

test.each([
  ['60 photos', 59, 1],
  ['12 MB of photos', 1, ANNEX_LIMITS.allPhotoBytes - 200],
])('a battle holds up to %s', async (limit, copies, bytes) => {
  const { id, blue } = await server.battle();
  await add(blue, id);
  await server.database.manager.query(
    `INSERT INTO photo SELECT gen_random_uuid(), battle_id, seq, guest_id, seat, imported, imported_name, created_at, caption, type,
       width, height, repeat('x', $3)::bytea FROM photo, generate_series(1, $2) WHERE battle_id = $1`,
    [id, copies, bytes],
  );
  expect((await add(blue, id)).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining(`The limit is ${limit}`),
  });
});

test('photos travel in the file, are stripped again on import, and give way to its limit', async () => {
  const { id, blue } = await server.battle();
  await add(blue, id);
  await add(blue, id, located, 2);
  await blue.order(id, 'Concede');
  expect((await blue.get(`/battles/${id}/file?photos=false`)).body.annex.photos).toBeUndefined();
  const { text, body: file } = await blue.get(`/battles/${id}/file`);

  const tight = writtenWithin(file, Buffer.byteLength(text) - 10);
  expect(tight.photosLeftOut).toBe(1);
  expect(readBattleFile(tight.text)).toMatchObject({ ok: true, value: { annex: { photos: [{ seq: 2 }] } } });

  file.annex.photos[0].data = located.toString('base64');
  file.annex.photos[1].data = Buffer.from('<script>').toString('base64');
  const importer = await server.guest();
  const { battle, leftOut } = (await importer.post('/imports', file)).body;
  expect(leftOut).toBe(1);
  expect((await importer.get(`/battles/${battle.id}/file`)).body.annex.photos).toMatchObject([
    { seq: 2, author: 'Sample Blue', caption: 'The ridge', data: jpeg().toString('base64') },
  ]);
});

test("a person's photos are exported, handed over, and erased with him", async () => {
  const { id, blue, red } = await server.battle();
  const { manager } = server.database;
  const [from, to] = await Promise.all(
    [blue, await server.guest()].map(async (each) => (await each.ask('{ me { id } }')).id),
  );
  const { path } = (await add(blue, id)).body;
  await photosData.merge!(manager, { from, to, exceptBattles: [] });
  expect(await photosData.export(manager, to)).toMatchObject([{ battleId: id, caption: 'The ridge', path }]);
  await manager.query('DELETE FROM guest WHERE id = $1', [to]);
  expect(await photosOf(red, id)).toEqual([]);
});
