import { scenarioFile } from '../user/recordings';
import { rest, type Fields } from '../user/requests';
import { BOTH_SIDES, times, type Made } from '../user/user';
import { text } from './club-probes';
import { counted, slow, type Probe, type Probes } from './probe';

const TABLE = { width: 400, depth: 400, terrain: [] };

const inRanks = (index: number, x: number): Fields => ({
  x: x + 4 * Math.floor(index / 90),
  y: 10 + 4 * (index % 90),
});

function tanks(side: string, count: number, x: number): Fields[] {
  return times(count, (index) => ({
    id: `${side}-${index}`,
    name: 'Sample',
    type: 'm4-75',
    at: inRanks(index, x),
  }));
}

export function armour(changes: Fields = {}, blue: Fields = {}): Fields {
  const force = { name: 'Sample', commandDice: 4, deployDepth: 60 };
  const sides = {
    blue: { ...force, edge: 'west', units: tanks('blue', 1, 10), ...blue },
    red: { ...force, edge: 'east', units: tanks('red', 1, 370) },
  };
  return {
    ruleset: 'armour-battles',
    id: 'sample',
    name: 'Sample',
    turnLimit: 6,
    map: TABLE,
    sides,
    ...changes,
  };
}

/** For a real table, where figures need no places. */
export function phoenix(figures: number, weapons = 1): Fields {
  const unit = (id: string, size: number): Fields => ({
    id,
    name: 'Sample',
    grade: 'line',
    commandRating: 3,
    weapons: times(weapons, () => 'm16'),
    figures: times(size, (index) => ({ name: `Sample ${index}` })),
  });
  const teams = times(Math.ceil((figures - 1) / 10), (index) =>
    unit(`team-${index}`, Math.min(10, figures - 1 - 10 * index)),
  );
  const sides = {
    blue: { name: 'Sample', edge: 'west', units: teams },
    red: { name: 'Sample', edge: 'east', units: [unit('red', 1)] },
  };
  return { ruleset: 'phoenix-command', id: 'sample', name: 'Sample', turns: 6, sides };
}

function hedge(index: number, points: number): Fields {
  return { kind: 'hedge', points: times(points, (point) => [100 + 2 * point, 10 + index / 2]) };
}

/** A good scenario with more YAML in it, merged into a field that the scenario then gives a value of its own. */
export function withYaml(ignored: string): string {
  return `{ <<: { name: ${ignored} }, ${JSON.stringify(armour()).slice(1)}`;
}

const valuesIn = (yaml: string): number => yaml.split(/[,:]/).length - 1;

/** What is accepted becomes a battle, which can be read and ended. */
function played(scenario: (size: number) => Fields | string, table = 'mapped'): Probe {
  return {
    prepare: ({ user }) => ({
      at(size) {
        const file = scenario(size);
        const scenarioText = typeof file === 'string' ? file : JSON.stringify(file);
        return rest(user.token, 'POST /battles', { ...BOTH_SIDES, scenarioText, table });
      },
      async use({ battle }: { battle: Made }) {
        await user.download(`/battles/${battle.id}/state`);
        await user.concede(battle.id);
        await user.rest('POST /imports', await user.download(`/battles/${battle.id}/file`));
      },
    }),
  };
}

const battery = (index: number): Fields => {
  const { sides } = scenarioFile<{ sides: { blue: { batteries: Fields[] } } }>(
    'armour-battles',
    'attack-and-defence',
  );
  return { ...sides.blue.batteries[0], id: `battery-${index}` };
};

export const SCENARIO_PROBES: Probes = {
  'Characters in a file': { says: '1 MB', ...played((size) => JSON.stringify(armour()).padEnd(size)) },
  'Values in a file': slow(played((size) => withYaml(`[0${',0'.repeat(size - valuesIn(withYaml('')))}]`))),
  'YAML aliases in a file': played((size) => withYaml(`[&zero 0${', *zero'.repeat(size)}]`)),
  'Depth of nesting': played((size) => withYaml('['.repeat(size - 2) + ']'.repeat(size - 2))),
  "Inches along a table's edge": played((depth) => armour({ map: { ...TABLE, depth } })),
  'Pieces of terrain': played((size) =>
    armour({ map: { ...TABLE, terrain: times(size, (index) => hedge(index, 2)) } }),
  ),
  'Points in a piece of terrain': played((size) => armour({ map: { ...TABLE, terrain: [hedge(0, size)] } })),
  Objectives: played((size) =>
    armour({
      objectives: times(size, (index) => ({
        id: `hill-${index}`,
        name: 'Sample',
        x: 200,
        y: 10 + 10 * index,
        worth: 1,
      })),
    }),
  ),
  'Armour Battles units of a side': slow(played((size) => armour({}, { units: tanks('blue', size, 10) }))),
  'Armour Battles batteries of a side': played((size) => armour({}, { batteries: times(size, battery) })),
  'Phoenix Command figures in all': slow(played(phoenix, 'real')),
  'Weapons of a figure': played((size) => phoenix(2, size), 'real'),
  'Characters in a name in a scenario': played((size) => armour({ name: text(size) })),
  'Characters in a summary or a briefing': played((size) =>
    armour({ summary: text(size) }, { briefing: text(size) }),
  ),
  'Saved scenarios of one person': slow(
    counted(({ token }) => rest(token, 'POST /saved-scenarios', { text: JSON.stringify(armour()) })),
  ),
};
