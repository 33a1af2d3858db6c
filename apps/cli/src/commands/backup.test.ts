import { copyEmptyDatabase } from '@sandtable/test-kit';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { commandWith, scratchFiles } from '../testing/run';

jest.setTimeout(120_000);
const sandtable = commandWith([]);
const file = scratchFiles();
const root = join(__dirname, '../../../..');
const fixtures = join(root, 'apps/api-e2e/fixtures');
const sample = join(fixtures, readdirSync(fixtures)[0]!, 'sample.sandtable-backup');
const here = `--data-dir=${file('data')}`;

beforeEach(() => void jest.replaceProperty(process, 'env', { ...process.env, DATABASE_URL: '' }));
afterEach(() => void jest.restoreAllMocks());

test("a release's backup is restored into the embedded database, and backed up again", async () => {
  copyEmptyDatabase(file('data'));
  const { createdAt, safetyCopy, leftOut, brokenBattles, endings, ...counts } = JSON.parse(
    (await sandtable('restore', sample, here, '--json')).out,
  );
  expect({ safetyCopy, leftOut, brokenBattles, endings, counts }).toMatchObject({
    endings: { fromDatabase: false, files: [], predatesRecord: true },
    safetyCopy: null,
    leftOut: [],
    brokenBattles: [],
    counts: { file: sample, accounts: 2, clubs: 1, competitions: 1 },
  });

  const again = JSON.parse((await sandtable('backup', file('again'), here, '--json')).out);
  // Each of its five live battles has had fresh dice.
  expect(again).toMatchObject({
    ...counts,
    entries: counts.entries + 5,
    file: file('again'),
    bytes: statSync(file('again')).size,
  });
  expect(again.createdAt > createdAt).toBe(true);
});

test.each([
  [['restore', file('notes.txt', 'Round 1')], 'notes.txt is not a Sandtable backup.\nNothing was restored.'],
  [['restore', file('missing')], 'missing: no such file or directory.'],
  [['backup', file('new')], 'There is nothing to back up'],
])('a mistake fails plainly: %#', async (args, message) => {
  const outcome = await sandtable(...args, `--data-dir=${file('unused')}`, '--json');
  expect(outcome).toEqual({ code: 1, out: '', err: expect.stringContaining(message) });
});

test.each(['backup', 'restore'])('%s says that DATABASE_URL comes before --data-dir', async (name) => {
  process.env['DATABASE_URL'] = `postgres:///unused?host=${file('no-socket')}`;
  const outcome = await sandtable(name, file('either'), here);
  expect(outcome).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining('DATABASE_URL is set, so this uses that Postgres server'),
  });
});
