import { armourBattles, type Pack, type Scenario } from '@sandtable/armour-battles';
import { bySide, type Problem } from '@sandtable/battle';
import { armourBattlesUi } from '..';
import { defineEditor } from '../../editor-kit/game-editor';
import { Setting } from '../../editor-kit/setting';
import { Forces } from './forces';
import { itemsIn } from './items';

function drawable(scenario: Scenario, { vehicles }: Pack): Scenario {
  const known = (type: string): string => (vehicles.find(({ id }) => id === type) ?? vehicles[0])?.id ?? type;
  const sides = bySide((side) => ({
    ...scenario.sides[side],
    units: scenario.sides[side].units.map((unit, index) => ({
      ...unit,
      id: `${side}-${index}`,
      type: known(unit.type),
    })),
    batteries: [],
  }));
  return {
    ...scenario,
    sides,
    objectives: scenario.objectives.filter(({ x, y }) => x !== undefined && y !== undefined),
  };
}

function reword({ path, message }: Problem): string | undefined {
  if (message.includes('`at`')) return 'Put it on the table, or hold it in reserve';
  if (message.includes('`mayHide')) return 'Its side is not allowed to hide units';
  return path[0] === 'objectives' && path.length === 2 ? 'Put it on the table' : undefined;
}

export const armourBattlesEditor = defineEditor<Scenario, Pack>({
  ui: armourBattlesUi,
  ruleset: armourBattles,
  blank: {
    ruleset: 'armour-battles',
    id: 'new-scenario',
    name: 'New scenario',
    summary: '',
    turnLimit: 8,
    map: { width: 60, depth: 40, terrain: [] },
    sides: {
      blue: { name: 'Blue Force', briefing: '', edge: 'west', commandDice: 5, units: [] },
      red: { name: 'Red Force', briefing: '', edge: 'east', commandDice: 5, units: [] },
    },
  },
  itemsIn,
  drawable,
  reword,
  Forces,
  objectiveAt: (at) => ({ ...at, worth: 2 }),
  materialsOf: () => [],
  Rules: () => <Setting path={['turnLimit']} label="Turns" />,
});
