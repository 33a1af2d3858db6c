import type { Pack, Scenario, UnitFile } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Button, Hint, Row } from '../../../ui';
import { movedFirst, without, type Path } from '../../editor-kit/paths';
import { useEditor } from '../../editor-kit/editor-context';
import type { Tool } from '../../editor-kit/game-editor';
import { Columns, PlaceButton, ItemList, ToolButton } from '../../editor-kit/parts';
import { Setting } from '../../editor-kit/setting';
import { ECHELONS, withFigure, type FigureFile, type Force, type Formation } from './edits';
import { StandingOrder, Weapons } from './kit';

export function UnitDetails({ path, unit, force }: { path: Path; unit: UnitFile; force: Force }): ReactNode {
  const { file, pack, make } = useEditor<Scenario, Pack>();
  const field = (name: string): Path => [...path, name];
  const formation = force.formations.find(({ id }) => id === unit.parent);
  const leads = force.units.find(({ parent }) => parent === unit.parent) === unit;
  const recruit: Tool = {
    type: 'place',
    id: path.join(),
    name: `Figures for ${unit.name}`,
    repeats: true,
    make: (latest, at) => ({ file: withFigure(latest, path, { at }).file, path }),
  };
  return (
    <>
      <Columns>
        <Setting path={field('name')} label="Name" />
        {(!unit.hero || unit.parent) && (
          <Setting
            path={field('parent')}
            label="Belongs to"
            blank="No formation"
            choices={force.formations}
          />
        )}
        <Setting path={field('grade')} label="Grade" choices={pack.grades} />
        <Setting
          path={field('armour')}
          label="Body armour"
          choices={pack.armour}
          inherited={pack.armour[0]?.id}
        />
        <Setting path={field('commandRating')} label="Command Rating" />
        <Setting path={field('commandPoints')} label="CP at the start" />
      </Columns>
      <Weapons
        path={field('weapons')}
        label={unit.hero ? 'Weapons' : 'Each figure carries'}
        carried={unit.weapons}
      />
      <Columns>
        <Setting path={field('hidden')} label="Starts hidden" />
        <Setting path={field('prepared')} label="Interrupt prepared" />
        <Setting path={field('fanatic')} label="Fanatic" />
        {(unit.hero || unit.figures.length === 1) && (
          <Setting path={field('hero')} label="Hero" then={(edited) => without(edited, field('parent'))} />
        )}
      </Columns>
      <StandingOrder path={path} unit={unit} />
      <ItemList of={field('figures')} />
      <Row>
        {!unit.hero && (
          <ToolButton tool={recruit} unplaced={(latest) => withFigure(latest, path, {})} icon="plus">
            Add figures
          </ToolButton>
        )}
        {formation && !leads && (
          <Button onClick={() => make(movedFirst(file, path))}>Lead {formation.name}</Button>
        )}
      </Row>
    </>
  );
}

export function FigureDetails({
  path,
  figure,
  unit,
}: {
  path: Path;
  figure: FigureFile;
  unit: UnitFile;
}): ReactNode {
  const { file, pack, make, edit, select } = useEditor<Scenario, Pack>();
  const field = (name: string): Path => [...path, name];
  return (
    <>
      <Setting path={field('name')} label="Name" />
      <Columns>
        <Setting path={field('grade')} label="Grade" blank="As his unit" choices={pack.grades} />
        <Setting path={field('armour')} label="Body armour" blank="As his unit" choices={pack.armour} />
      </Columns>
      <Weapons path={field('weapons')} label="Weapons" carried={figure.weapons ?? unit.weapons} />
      <Setting path={field('fanatic')} label="Fanatic" inherited={unit.fanatic} />
      <Row>
        {!figure.at && <PlaceButton item={path} at={field('at')} />}
        {path.at(-1) !== 0 && (
          <Button onClick={() => make(movedFirst(file, path))}>Make him the leader</Button>
        )}
        {figure.weapons && (
          <Button onClick={() => edit(without(file, field('weapons')))}>Arm as his unit</Button>
        )}
        <Button icon="back" onClick={() => select(path.slice(0, -2))}>
          Select {unit.name}
        </Button>
      </Row>
    </>
  );
}

export function FormationDetails({
  path,
  formation,
  force,
}: {
  path: Path;
  formation: Formation;
  force: Force;
}): ReactNode {
  const larger = force.formations.filter(
    ({ echelon }) => ECHELONS.indexOf(echelon) > ECHELONS.indexOf(formation.echelon),
  );
  return (
    <>
      <Setting path={[...path, 'name']} label="Name" />
      <Columns>
        <Setting path={[...path, 'echelon']} label="Size" />
        <Setting path={[...path, 'parent']} label="Belongs to" blank="No formation" choices={larger} />
      </Columns>
      <Setting path={[...path, 'consolidated']} label="Starts as one unit" />
      <Hint>
        The leader of its first fireteam commands it. Select a fireteam to move it to another formation, or to
        put it first.
      </Hint>
    </>
  );
}
