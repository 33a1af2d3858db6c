import {
  finished,
  forkSteps,
  LocalBattle,
  standardSetup,
  writeBattleFile,
  type Fork,
} from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import { truncateSync } from 'node:fs';
import { commandWith, duelling, scratchFiles } from '../testing/run';

const sandtable = commandWith([duelling]);
const file = scratchFiles();

const local = new LocalBattle(duel, { ...standardSetup(duel, duel.scenarios[0]!), dice: 'typed' }, 'secret');
local.give('blue', { type: 'Shoot' }, [{ replies: [{ field: 'dice', faces: [6, 1] }] }]);
local.give('red', { type: 'Answer', replies: [] });
local.give('red', { type: 'Concede' });
const text = writeBattleFile(local.entries);
const honest = file('honest.json', text);

test('it says what it checked, what it cannot vouch for, and the final hash', async () => {
  const { code, out } = await sandtable('verify', honest);
  expect(code).toBe(0);
  for (const part of [
    ...[
      'Victory for Blue. Red conceded.',
      'all 7 entries',
      '1 die rolled by the server',
      'every order is legal',
    ],
    ...['declared 2 dice. Nothing can vouch', 'consistent, not where it came from', local.battle.hash],
  ]) {
    expect(out).toContain(part);
  }
});

test('it says so when the decisions could not be checked', async () => {
  const { out } = await commandWith([{ ...duelling, ruleset: { ...duel, version: 2 } }])('verify', honest);
  expect(out).toMatch(/verifies in part[\s\S]*NOT checked: played under rules version 1/);
});

test('of a fork, it names the parent and does not vouch for the start', async () => {
  const { setup, start } = finished(forkSteps(duel, local.entries.slice(0, 5))) as Fork;
  const fork = new LocalBattle(duel, setup as typeof local.battle.setup, 'another secret', start);
  fork.give('red', { type: 'Concede' });
  const { out } = await sandtable('verify', file('fork.json', writeBattleFile(fork.entries)));
  expect(out).toContain(`from entry 5 of another battle, whose hash it gives as ${local.at(5).hash}`);
  expect(out).toContain('Nothing can vouch for its starting state');
});

test('a changed file fails, and the entry is named, in JSON too', async () => {
  const changed = file('changed.json', text.replace('[6,1]', '[6,6]'));
  const { code, out, err } = await sandtable('verify', changed, '--json');
  expect([code, JSON.parse(out)]).toMatchObject([1, { ok: false, seq: 4 }]);
  expect(err).toContain('does not verify. Entry 4 does not match its hash');
  expect(JSON.parse((await sandtable('verify', honest, '--json')).out)).toMatchObject({
    ok: true,
    hash: local.battle.hash,
  });
});

test.each([
  ['missing.json', 'there is no such file'],
  ['.', 'it is a folder'],
  ['other.json', 'not a Sandtable battle file'],
  ['huge.json', 'larger than the limit of 32 MB'],
])('%s is refused with the cause', async (name, cause) => {
  file('other.json', '{}');
  truncateSync(file('huge.json', ''), 32 * 2 ** 20 + 1);
  expect(await sandtable('verify', file(name))).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining(cause),
  });
});
