import { prepareSetup, problemInWords, setupOf, LocalBattle } from '@sandtable/battle';
import { stringify } from 'yaml';
import { armourBattles } from '../ruleset';
import { standardPack } from '../tables/pack';

const SCENARIO = `ruleset: armour-battles
id: lane
name: The lane
turnLimit: 4
map: { width: 48, depth: 36, terrain: [] }
sides:
  blue:
    name: Blue
    edge: west
    commandDice: 4
    units:
      - { id: a, name: Able, type: m4-75, at: { x: 5, y: 5 } }
  red:
    name: Red
    edge: east
    commandDice: 4
    units:
      - { id: x, name: X-ray, type: panther, at: { x: 43, y: 5 } }
`;

function problemsOf(text: string, pack?: object) {
  const prepared = prepareSetup([armourBattles], {
    scenario: { text },
    pack: pack && stringify(pack, { aliasDuplicateObjects: false }),
  });
  return prepared.ok ? [] : prepared.problems.map(problemInWords);
}

test('a small scenario needs little', () => {
  expect(problemsOf(SCENARIO)).toEqual([]);
});

test.each([
  [
    'type: panther',
    'type: pantser',
    /^line 18, sides.red.units\[0\].type: The table pack has no "pantser". It has m5, /,
  ],
  ['id: x,', 'id: a,', /^line 18, sides.red.units\[0\].id: "a" is used twice$/],
  ['x: 5, y: 5', 'x: 15, y: 5', /^line 12, sides.blue.units\[0\].at: Able reaches 16.18 inches/],
  [', at: { x: 5, y: 5 }', '', /^line 12, sides.blue.units\[0\]: Give the unit a place/],
  ['type: m4-75,', 'type: m4-75, hidden: true,', /^line 12, sides.blue.units\[0\].hidden: Only a side with/],
  ['edge: east', 'edge: north', /^line 15, sides.red.edge: The sides need opposite edges$/],
  [
    'edge: east',
    'edge: east\n    deployDepth: 40',
    /^line 16, sides.red.deployDepth: The zones are 52 inches deep together; the table is 48$/,
  ],
  [
    'turnLimit: 4',
    'turnLimit: 4\nobjectives: [{ id: o, name: Far, x: 60, y: 1, worth: 1 }]',
    /^line 5, objectives\[0\]: Give the objective/,
  ],
  [/map: .*\n/, '', /map: A battle on a mapped table needs a map$/],
  ['commandDice: 4', 'comandDice: 4', /line 10, sides.blue.comandDice: There is no such field/],
])('%s changed to "%s"', (from, to, problem) => {
  expect(problemsOf(SCENARIO.replace(from, to))).toContainEqual(expect.stringMatching(problem));
});

test("a club's own pack is what the battle is played and stored with", () => {
  const pack = {
    ...standardPack,
    vehicles: standardPack.vehicles.map((vehicle) => ({ ...vehicle, antiTank: 12 })),
  };
  const prepared = prepareSetup([armourBattles], {
    scenario: { text: SCENARIO },
    pack: JSON.stringify(pack),
  });
  if (!prepared.ok) throw new Error('The pack was refused.');
  const { battle, entries } = new LocalBattle(armourBattles, prepared.setup as any, 'secret');
  expect(battle.position.game.units[0]!.profile.antiTankDice).toBe(12);
  expect(setupOf(entries[0]!).pack).toEqual(pack);
});

test.each([
  [
    { vehicles: [{ ...standardPack.vehicles[0], range: [9, 8, 7] }] },
    /^line \d+, vehicles\[0\].range: List the ranges from short to long$/,
  ],
  [
    { vehicles: [standardPack.vehicles[0], standardPack.vehicles[0]] },
    /vehicles\[1\].id: "m5" is used twice$/,
  ],
  [{ rally: [{ within: 6, target: 6 }] }, /rally: List rising distances/],
])('a mistake in a pack is named', (change, problem) => {
  expect(problemsOf(SCENARIO, { ...standardPack, ...change })).toEqual([expect.stringMatching(problem)]);
});
