import { openDatabase } from '@sandtable/api/testing';
import { jpeg } from '@sandtable/server-battles/testing';
import { asSuperuser } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { newClub } from '@sandtable/test-kit/server';

const ODD_SETTINGS = [
  "DateStyle = 'SQL, DMY'",
  "TimeZone = 'Pacific/Chatham'",
  'IntervalStyle = iso_8601',
  'bytea_output = escape',
  'extra_float_digits = -10',
  'client_encoding = LATIN1',
  'standard_conforming_strings = off',
  'array_nulls = off',
  'synchronous_commit = off',
  'default_transaction_isolation = serializable',
];

describeOnPostgres('a server with unusual settings', () => {
  const server = serverForSuite();
  const alter = async (setting: string) => {
    const [{ name }] = await server.database.manager.query('SELECT current_database() AS name');
    await asSuperuser(`ALTER DATABASE ${name} SET ${setting}`);
  };
  beforeAll(async () => {
    for (const setting of ODD_SETTINGS) await alter(setting);
    await server.restart();
  });

  test('battles, times and photos read as they were written, and commits reach the disk', async () => {
    const before = Date.now();
    const { id, blue } = await server.battle();
    const data = jpeg({ bytes: 100 });
    const caption = 'Ø 🎲';
    await blue.post(`/battles/${id}/photos`, { seq: 1, caption, data: data.toString('base64') });
    const [photo] = await server.database.manager.query('SELECT bytes, caption, created_at FROM photo');
    expect([photo.bytes.length, photo.caption]).toEqual([data.length, caption]);
    expect(photo.created_at.getTime()).toBeGreaterThanOrEqual(before);
    expect((await blue.get(`/battles/${id}`)).body.createdAt).toBeGreaterThanOrEqual(before);
    expect(
      await server.database.manager.query(
        `SELECT current_setting('synchronous_commit') AS sync, current_setting('transaction_isolation') AS isolation`,
      ),
    ).toEqual([{ sync: 'on', isolation: 'read committed' }]);
  });

  test('under the C locale, search ignores case and a roster is in alphabetical order', async () => {
    const { manager } = server.database;
    await manager.query('ALTER TABLE club ALTER name TYPE text COLLATE "C"');
    const club = await newClub(server, { name: 'ÉCOLE (ΟΔΟΣ)' });
    const found = async (search: string) =>
      (await club.owner.get(`/clubs?search=${encodeURIComponent(search)}`)).body.edges.length;
    expect(await Promise.all(['école', 'e\u0301cole (οδος', '.*', 'ecole\\'].map(found))).toEqual([
      1, 1, 0, 0,
    ]);

    await club.addPlayers(['Zoe', 'Ezra', 'Émile', 'Emma', 'Åke']);
    const page = async (after = '') =>
      (await club.owner.get(`/clubs/${club.id}/players?first=2${after && `&after=${after}`}`)).body;
    const first = await page();
    const second = await page(encodeURIComponent(first.pageInfo.endCursor));
    expect([...first.edges, ...second.edges].map(({ node }) => node.name)).toEqual([
      'Åke',
      'Émile',
      'Emma',
      'Ezra',
    ]);
  });

  test.each([
    ['nowhere', 'its search_path names no schema that exists'],
    ['other, public', "Sandtable's tables are in the schema public, which must come first"],
  ])('the search_path %s is refused', async (path, words) => {
    await server.database.manager.query('CREATE SCHEMA IF NOT EXISTS other');
    await alter(`search_path = ${path}`);
    await expect(openDatabase(server.options)).rejects.toThrow(words);
  });
});
