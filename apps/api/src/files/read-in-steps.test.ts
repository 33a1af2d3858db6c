import { LocalBattle, readBattleFile, standardSetup, writeBattleFile } from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import { givingWay } from '../common/giving-way';
import { readInSteps } from './read-in-steps';

const scenario = { ...duel.scenarios[0]!, options: { hitsToWin: 1000 } };
const local = new LocalBattle(duel, standardSetup(duel, scenario), 'secret');
while (local.battle.seq < 60) local.give(local.battle.waitingFor[0]!, { type: 'Shoot' });
const file = writeBattleFile(local.entries, { players: { blue: 'Sample' } });

test('a sound file is read in several steps', () => {
  expect([...readInSteps(file)]).toHaveLength(3);
});

test.each([
  ['sound', file],
  ['damaged late', file.replace('"seq":55', '"seq":"55"')],
  ['of a newer format', file.replace('battle/1', 'battle/2')],
  ['without entries', writeBattleFile([])],
  ['cut short', file.slice(0, 999)],
  ['not an object', 'null'],
])('a file that is %s gives what reading it at once gives', async (_name, text) => {
  expect(await givingWay(readInSteps(text))).toEqual(readBattleFile(text));
});
