import { load, onServer, readBackup, type Batch, type Contents } from '@sandtable/api/testing';
import { freshDatabase } from '@sandtable/test-kit';
import { describeOnPostgres } from '@sandtable/test-kit/jest';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { BACKUP } from './testing/fixture';

/** Changes the rows as 0.1.0 did when a name was claimed in the hall, which nobody in its fixture has done. */
async function withClaim(contents: Contents) {
  const batches: Batch[] = [];
  for await (const batch of contents.batches) batches.push(batch);
  const changeFirstRow = (name: string, change: object) => {
    const { table, rows } = batches.find((batch) => batch.table.name === name)!;
    const values = JSON.parse(rows[0]!);
    const row = { ...Object.fromEntries(table.columns.map((column, at) => [column, values[at]])), ...change };
    rows[0] = JSON.stringify(Object.values(row));
    return row as Record<string, string>;
  };
  const { competition_id, player_id, key } = changeFirstRow('entrant', { key_taken: 'true' });
  changeFirstRow('audit_entry', {
    action: 'link-claimed',
    subject_id: competition_id,
    summary: `{@${player_id}}`,
  });
  async function* changed() {
    yield* batches;
  }
  return { key: key!, contents: { ...contents, batches: changed() } };
}

describeOnPostgres('a backup of 0.1.0 with a name claimed in the hall', () => {
  test('restores, and the key that the phone holds becomes a claim', async () => {
    const database = await freshDatabase();
    const check = onServer(database.url, (connection) =>
      connection.transaction((manager) =>
        readBackup(join(__dirname, '../../../fixtures/0.1.0', BACKUP), async (read) => {
          const { key, contents } = await withClaim(read);
          await load(manager, contents, {});
          expect(
            await manager.query(
              "SELECT hall_claim->>'keyHash' AS hash FROM entrant WHERE hall_claim IS NOT NULL",
            ),
          ).toEqual([{ hash: createHash('sha256').update(key).digest('hex') }]);
        }),
      ),
    );
    await check.finally(() => database.drop());
  }, 60_000);
});
