import { bySide, type Problem } from '@sandtable/battle';
import { phoenixCommand, type Pack, type Scenario } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { phoenixCommandUi } from '..';
import { defineEditor } from '../../editor-kit/game-editor';
import { Columns } from '../../editor-kit/parts';
import { Setting } from '../../editor-kit/setting';
import { Forces } from './forces';
import { itemsIn } from './items';

/** Each team is drawn by itself, under its own leader, however it is organised. */
function drawable(scenario: Scenario): Scenario {
  const sides = bySide((side) => ({
    ...scenario.sides[side],
    formations: [],
    units: scenario.sides[side].units.map((unit, index) => ({
      ...unit,
      id: `${side}-${index}`,
      parent: undefined,
      figures: unit.figures.map((figure) => ({ ...figure, id: undefined })),
    })),
  }));
  return { ...scenario, sides };
}

function reword({ path, message }: Problem): string | undefined {
  if (path.at(-1) === 'parent') return 'It can belong only to a larger formation of its own side';
  if (path.at(-1) === 'standingOrder')
    return 'Choose its standing order again: it lacks its range or its kill zone, or has both';
  return path.at(-1) === 'at' && message.startsWith('A mapped table')
    ? 'It has no place on the table yet'
    : undefined;
}

function Rules(): ReactNode {
  return (
    <>
      <Columns>
        <Setting path={['turns']} label="Turns" />
        <Setting path={['pointsPerFigure']} label="Points for a casualty" />
      </Columns>
      <Setting
        path={['strategicMove']}
        label="Strategic move, in inches"
        hint="How far a unit marches out of contact; 0 for no marching."
      />
    </>
  );
}

export const phoenixCommandEditor = defineEditor<Scenario, Pack>({
  ui: phoenixCommandUi,
  ruleset: phoenixCommand,
  blank: {
    ruleset: 'phoenix-command',
    id: 'new-scenario',
    name: 'New scenario',
    summary: '',
    turns: 12,
    map: { width: 48, depth: 32, terrain: [] },
    sides: {
      blue: { name: 'Blue Force', briefing: '', edge: 'west', units: [] },
      red: { name: 'Red Force', briefing: '', edge: 'east', units: [] },
    },
  },
  itemsIn,
  drawable,
  reword,
  Forces,
  Rules,
  objectiveAt: (at) => ({ ...(at && { at }), points: 5 }),
  materialsOf: ({ materials }) => materials,
});
