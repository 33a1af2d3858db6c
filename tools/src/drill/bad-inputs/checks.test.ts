import { keyedStream, replay, viewOf, writeBattleFile } from '@sandtable/battle';
import { rehashed } from '@sandtable/battle/testing';
import { freshDatabase, Sandbox } from '@sandtable/test-kit';
import { describeOnPostgres } from '@sandtable/test-kit/jest';
import pg from 'pg';
import { opening, recordings } from '../user/recordings';
import { RawClient } from '../user/raw-client';
import { faultInWords, shortfallsOf } from './findings';
import { ChangeWatcher } from './change-watcher';
import { mutated, nudged } from './mutate';
import { checkBattleFile } from './reading-back';
import { noOutcomes, Round } from './round';

describe('a round against a server with planted faults', () => {
  let changed: string[] = [];
  const sandbox = new Sandbox();
  afterAll(() => sandbox.clear());

  async function faultsOf(path: string, before?: string): Promise<string[]> {
    // The path is the status to answer with. `?writes` changes a table first.
    const server = await sandbox.listen(({ url = '' }, response) => {
      if (url.endsWith('?writes')) changed.push('note');
      if (url !== '/hangs') response.writeHead(parseInt(url.slice(1))).end('{}');
    });
    const rawClient = new RawClient(server.url, path === '/hangs' ? 50 : 60_000);
    const watcher = { changed: async () => changed.splice(0) };
    const round = new Round(rawClient, watcher, keyedStream('1', ''), 0, 1, {
      async play() {
        if (before) await rawClient.send({ method: 'POST', path: before });
        await round.attempt({ method: 'POST', path, body: 'sample input' });
      },
    });
    changed = [];
    await round.run();
    rawClient.close();
    return round.faults.map((fault) => faultInWords('seed 1', fault));
  }

  test.each([
    ['/500', 'status 500'],
    ['/hangs', 'no answer: it hung for 50 ms'],
    ['/422?writes', 'it was refused, and yet changed note'],
    ['/400?writes', 'it was malformed, and yet changed note'],
  ])('%s is reported with its input', async (path, words) => {
    expect(await faultsOf(path)).toEqual([`seed 1: ${words}\n    input: POST ${path} sample input`]);
  });

  test('what an accepted input or setting up a target changes is no fault', async () => {
    expect(await faultsOf('/201?writes')).toEqual([]);
    expect(await faultsOf('/422', '/201?writes')).toEqual([]);
  });
});

describeOnPostgres('the change watcher', () => {
  test('it sees each kind of change, and none that is rolled back', async () => {
    const database = await freshDatabase();
    const client = new pg.Client(database.url);
    await client.connect();
    await client.query('CREATE TABLE sample (n int)');
    const watcher = await ChangeWatcher.watch(database.url);
    const seen = [];
    for (const sql of [
      'INSERT INTO sample VALUES (1)',
      'BEGIN; DELETE FROM sample; ROLLBACK',
      'UPDATE sample SET n = 2',
      'DELETE FROM sample',
    ]) {
      await client.query(sql);
      seen.push(await watcher.changed());
    }
    await Promise.all([client.end(), watcher.close()]);
    await database.drop();
    expect(seen).toEqual([['sample'], [], ['sample'], ['sample']]);
  });
});

test('a stored battle must verify, and replay to what the server shows', () => {
  const recording = recordings().find(({ name }) => name === 'farmhouse.json')!;
  const { ruleset } = recording;
  const entries = opening(recording, 12);
  const shownAt = (seq: number): any => viewOf(ruleset, replay(ruleset, entries.slice(0, seq)), 'umpire');
  const [file, shown] = [writeBattleFile(entries), shownAt(entries.length)];
  const forged = rehashed(entries.with(5, { ...entries[5]!, events: [] }));
  expect(() => checkBattleFile(file, shown)).not.toThrow();
  expect(() => checkBattleFile(file.slice(0, -9), shown)).toThrow('unreadable');
  expect(() => checkBattleFile(writeBattleFile(forged), shown)).toThrow(
    'does not verify: Entry 6 does not record',
  );
  expect(() => checkBattleFile(file, shownAt(3))).toThrow('another position');
  expect(() => checkBattleFile(file, { game: { ...shown.game, turn: null } })).toThrow('breaks its schema');
});

test.each([
  [{ accepted: 1, refused: 4, malformed: 5 }, []],
  [{ accepted: 1, refused: 3, malformed: 6 }, ['orders: only 4 of 10 got past the first check.']],
  [{ accepted: 9, 'rate-limited': 1 }, ['orders: a rate limit answered 1 inputs.']],
  [{ refused: 10 }, ['orders: none was accepted, so nothing was read back.']],
])('outcomes of %j fall short by %j', (outcomes, shortfalls) => {
  expect(shortfallsOf({ name: 'orders', leastDeep: 0.5 }, { ...noOutcomes(), ...outcomes })).toEqual(
    shortfalls,
  );
});

test.each([mutated, nudged])(
  '%p follows its seed, always changes something, and spares the original',
  (change) => {
    const good = { type: 'Move', unit: 'able', path: [{ x: 1, y: 2 }] };
    const text = JSON.stringify(good);
    for (let seed = 0; seed < 100; seed++) {
      const [first, second] = [1, 2].map(() => JSON.stringify(change(keyedStream(String(seed), ''), good)));
      expect([first === second, first === text, JSON.stringify(good)]).toEqual([true, false, text]);
    }
  },
);
