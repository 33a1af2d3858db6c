import { openDatabase } from '@sandtable/api/testing';
import { Vacuuming, type Database } from '@sandtable/server-platform';
import { copyEmptyDatabase } from '@sandtable/test-kit';
import { temporaryDirectory } from '@sandtable/test-kit/jest';

let database: Database;
// Before its folder is deleted.
afterAll(() => database.close());
const folder = temporaryDirectory();
const query = (sql: string) => database.manager.query(sql);

beforeAll(async () => void (database = await openDatabase({ dataDir: copyEmptyDatabase(folder) })), 120_000);

test('an embedded table is analysed once it is of some size, and again when it has grown', async () => {
  const analysedAfter = async (rows: number): Promise<string[]> => {
    await query(`INSERT INTO growing SELECT n, repeat('x', 500) FROM generate_series(1, ${rows}) AS n`);
    return new Vacuuming(database).analyseGrownTables();
  };
  await query('CREATE TABLE growing (id integer, filling text)');
  expect(await analysedAfter(20)).toEqual([]);
  expect(await analysedAfter(200)).toEqual(['growing']);
  expect(await analysedAfter(20)).toEqual([]);
  expect(await analysedAfter(200)).toEqual(['growing']);
  expect(await query(`SELECT reltuples FROM pg_class WHERE relname = 'growing'`)).toEqual([
    { reltuples: 440 },
  ]);
});

test('an embedded table whose rows come and go does not keep growing', async () => {
  const sizes: number[] = [];
  await query('CREATE TABLE churned (id integer)');
  for (let round = 0; round < 3; round++) {
    await query('INSERT INTO churned SELECT generate_series(1, 5000)');
    await query('DELETE FROM churned');
    await query('SELECT pg_stat_force_next_flush()');
    await new Vacuuming(database).vacuumWornTables();
    sizes.push((await query(`SELECT pg_relation_size('churned')::integer AS size`))[0].size);
  }
  expect(sizes[0]).toBeGreaterThan(100_000);
  expect(sizes).toEqual([sizes[0], sizes[0], sizes[0]]);
}, 120_000);
