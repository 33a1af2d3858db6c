import { openDatabase } from '@sandtable/api/testing';
import { Vacuuming } from '@sandtable/server-platform';
import { copyEmptyDatabase } from '@sandtable/test-kit';
import { temporaryDirectory } from '@sandtable/test-kit/jest';

const folder = temporaryDirectory();

test('an embedded table whose rows come and go does not keep growing', async () => {
  const database = await openDatabase({ dataDir: copyEmptyDatabase(folder) });
  const query = (sql: string) => database.manager.query(sql);
  const sizes: number[] = [];
  await query('CREATE TABLE churned (id integer)');
  for (let round = 0; round < 3; round++) {
    await query('INSERT INTO churned SELECT generate_series(1, 5000)');
    await query('DELETE FROM churned');
    await query('SELECT pg_stat_force_next_flush()');
    await new Vacuuming(database).vacuumWornTables();
    sizes.push((await query(`SELECT pg_relation_size('churned')::integer AS size`))[0].size);
  }
  await database.close();
  expect(sizes[0]).toBeGreaterThan(100_000);
  expect(sizes).toEqual([sizes[0], sizes[0], sizes[0]]);
}, 120_000);
