import { capitalised, type Side } from '@sandtable/battle';
import type { PlaceFile } from '@sandtable/battlefield';
import type { Pack, Scenario } from '@sandtable/phoenix-command';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button, Hint, Row } from '../../../ui';
import { samePath, withValue, type Made, type Path, type ScenarioFile } from '../../editor-kit/paths';
import { useEditor } from '../../editor-kit/editor-context';
import type { Tool } from '../../editor-kit/game-editor';
import styles from '../../editor-kit/panels.module.css';
import { Columns, Section, ItemButton, ToolButton } from '../../editor-kit/parts';
import { Choice, Setting, type Named } from '../../editor-kit/setting';
import { ECHELONS, withFormation, withUnit } from './edits';

const SIZES = Array.from({ length: 9 }, (_, index) => ({
  id: String(index + 2),
  name: `${index + 2} figures`,
}));

/** The chosen row if the pack has it, or else its middle one: in a list from worst to best, the ordinary. */
function chosenOf(rows: readonly Named[], chosen: string | undefined): string {
  return (rows.find(({ id }) => id === chosen) ?? rows[Math.floor(rows.length / 2)])?.id ?? '';
}

function Recruiting({ side }: { side: Side }): ReactNode {
  const { pack, setTool } = useEditor<Scenario, Pack>();
  const [chosen, setChosen] = useState<Record<string, string | undefined>>({ size: '4', weapon: 'm16' });
  const [grade, weapon] = [chosenOf(pack.grades, chosen['grade']), chosenOf(pack.weapons, chosen['weapon'])];
  const choose = (key: string) => (value: string | undefined) => {
    setTool(undefined);
    setChosen({ ...chosen, [key]: value });
  };
  function recruiting(name: string, size: number): ComponentProps<typeof ToolButton> {
    const recruits = { size, grade, weapon, base: pack.distances.base.inches };
    const make = (file: ScenarioFile, at: PlaceFile | null = null): Made =>
      withUnit(file, side, at, recruits);
    return { tool: { type: 'place', id: `${side} ${name}`, name, repeats: true, make }, unplaced: make };
  }
  return (
    <Section title="Add troops" path={['sides', side, 'units']}>
      <div className={styles.palette}>
        <Choice label="Troops" choices={pack.grades} value={grade} onChange={choose('grade')} />
        <Choice label="Armed with" choices={pack.weapons} value={weapon} onChange={choose('weapon')} />
        <Choice label="Team of" choices={SIZES} value={chosen['size']} onChange={choose('size')} />
      </div>
      <Columns>
        <ToolButton {...recruiting('Fireteam', Number(chosen['size']))} icon="plus">
          Fireteam
        </ToolButton>
        <ToolButton {...recruiting('Hero', 1)} icon="plus">
          Hero
        </ToolButton>
      </Columns>
    </Section>
  );
}

function Entry({ path }: { path: Path }): ReactNode {
  const item = useEditor().items.find((each) => samePath(each.path, path));
  return item && <ItemButton item={item} />;
}

/** What belongs to the formation at `within`, or to none. One with an impossible parent is listed at the top. */
function Branch({ side, within = -1 }: { side: Side; within?: number }): ReactNode {
  const { formations, units } = useEditor<Scenario, Pack>().scenario.sides[side];
  const isHere = (parent: string | undefined, rank: number): boolean =>
    within === formations.findIndex(({ id, echelon }) => id === parent && ECHELONS.indexOf(echelon) > rank);
  return (
    <ul className={styles.items}>
      {units.map(
        ({ parent }, index) =>
          isHere(parent, -1) && (
            <li key={index}>
              <Entry path={['sides', side, 'units', index]} />
            </li>
          ),
      )}
      {formations.map(
        ({ parent, echelon }, index) =>
          isHere(parent, ECHELONS.indexOf(echelon)) && (
            <li key={index}>
              <Entry path={['sides', side, 'formations', index]} />
              <Branch side={side} within={index} />
            </li>
          ),
      )}
    </ul>
  );
}

export function Forces({ side }: { side: Side }): ReactNode {
  const { file, scenario, table, make, setTool } = useEditor<Scenario, Pack>();
  const force = scenario.sides[side];
  const [zone, rally] = [
    ['sides', side, 'zone'],
    ['sides', side, 'formingUpPoint'],
  ];
  const zoneTool: Tool = {
    type: 'draw',
    id: zone.join(),
    name: 'Deployment zone',
    dragged: 'box',
    make: (latest, points) => ({ file: withValue(latest, zone, points), path: zone }),
  };
  const rallyTool: Tool = {
    type: 'place',
    id: rally.join(),
    name: 'Forming Up Point',
    make: (latest, at) => ({ file: withValue(latest, rally, at), path: rally }),
  };
  function form(echelon: (typeof ECHELONS)[number]): void {
    setTool(undefined);
    make(withFormation(file, side, force, echelon, capitalised(echelon)));
  }
  return (
    <>
      <Recruiting side={side} />
      <Section title="Organisation">
        {force.units.length === 0 && (
          <Hint>
            {table ? 'Choose a fireteam above, then pick its place on the map.' : 'Add a fireteam above.'}
          </Hint>
        )}
        <Branch side={side} />
        <Row gap={1}>
          {ECHELONS.map((echelon) => (
            <Button key={echelon} size="small" onClick={() => form(echelon)}>
              Form a {echelon}
            </Button>
          ))}
        </Row>
      </Section>
      <Section title="Deployment">
        <Setting path={['sides', side, 'edge']} label="Table edge" hint="Its figures flee towards it." />
        {force.zone ? (
          <Entry path={zone} />
        ) : (
          <ToolButton tool={zoneTool} icon="pencil">
            Draw a deployment zone
          </ToolButton>
        )}
        {force.formingUpPoint ? (
          <Entry path={rally} />
        ) : (
          <ToolButton tool={rallyTool} icon="target">
            Place a Forming Up Point
          </ToolButton>
        )}
      </Section>
    </>
  );
}
