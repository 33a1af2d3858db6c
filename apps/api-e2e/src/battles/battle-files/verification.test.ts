import { DecisionsChecked } from '@sandtable/api/testing';
import { LocalBattle, standardSetup, writeBattleFile } from '@sandtable/battle';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';

const server = serverForSuite({ rulesets: [{ ...DUEL, version: 2 }] });

function fileOf(rulesVersion: number): string {
  const local = new LocalBattle(DUEL, { ...standardSetup(DUEL, DUEL.scenarios[0]!), rulesVersion }, 'secret');
  local.give('red', { type: 'Concede' });
  return writeBattleFile(local.entries);
}

test('a file of older rules opens with a lesser label wherever it is shown, and an unknown version is refused', async () => {
  const guest = await server.guest();
  const open = (version: number) => guest.send('POST', '/api/v1/imports', fileOf(version));
  expect((await open(99)).text).toContain('version 99 of the rules');

  const [older, current] = [(await open(1)).body.battle, (await open(2)).body.battle];
  const listed = await guest.ask('{ myBattles { edges { node { verification { level } } } } }');
  expect(listed.edges.map(({ node }: any) => node.verification.level)).toEqual(['verified', 'unverified']);
  const reportOf = async ({ id }: { id: string }) =>
    (await guest.get(`/battles/${id}/report?format=md`)).text;
  expect(await reportOf(older)).toContain('were not checked');
  expect(await reportOf(current)).toMatch(/^(?![^]*not checked)[^]*Red conceded/);
  expect(await reportOf(older)).toContain('From a file: result not checked. The players’ names are');
  for (const format of ['md', 'html']) {
    const { text } = await guest.get(`/battles/${current.id}/report?format=${format}`);
    expect(text).toContain('From a file: verified. The players’ names are the file’s own claim.');
  }

  // To 0.1.0, which had only version 1, version 2 was unknown: that battle stays unchecked under any later rules.
  const migration = new DecisionsChecked();
  await server.database.manager.transaction(async ({ queryRunner }) => {
    await migration.down(queryRunner!);
    await migration.up(queryRunner!);
  });
  const levelOf = async ({ id }: { id: string }) =>
    (await guest.get(`/battles/${id}`)).body.verification.level;
  expect([await levelOf(older), await levelOf(current)]).toEqual(['verified', 'unverified']);
  expect(await reportOf(current)).toContain('were not checked');
});
