import { counted, SIDES, type Side } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import type { Pack, Scenario, UnitFile } from '@sandtable/phoenix-command';
import { Hint } from '../../../ui';
import type { Shape } from '../../editor-kit/shapes';
import { renamedCopy } from '../../editor-kit/names';
import { valueAt, without, type Path } from '../../editor-kit/paths';
import type { Item } from '../../editor-kit/game-editor';
import { Columns, HolderSetting, PlaceButton } from '../../editor-kit/parts';
import { Setting } from '../../editor-kit/setting';
import { FigureDetails, FormationDetails, UnitDetails } from './details';
import {
  facingFrom,
  withFigure,
  withoutFigure,
  withoutFormation,
  withUnitCopied,
  type FigureFile,
  type Force,
} from './edits';

const MARKER_RADIUS = inches(0.5);

function unitOf(unit: UnitFile, path: Path, side: Side, force: Force, pack: Pack): Item[] {
  const places = unit.figures.map(({ at }, index) => (at ? [[...path, 'figures', index, 'at']] : []));
  const standingAt = (paths: Path[] = []): Shape | undefined =>
    paths.length > 0
      ? {
          type: 'spots',
          paths,
          radius: inches(pack.distances.base.inches / 2),
          facing: facingFrom(force.edge),
        }
      : undefined;
  const whole: Item = {
    path,
    side,
    name: unit.name,
    shape: standingAt(places.flat()),
    note: [unit.hero ? 'hero' : counted(unit.figures.length, 'figure'), unit.hidden && 'hidden']
      .filter(Boolean)
      .join(', '),
    details: <UnitDetails path={path} unit={unit} force={force} />,
    copy: (file) => withUnitCopied(file, path),
  };
  const figures = unit.figures.map((figure, index): Item => {
    const own = [...path, 'figures', index];
    const weapon = pack.weapons.find(({ id }) => id === (figure.weapons ?? unit.weapons)[0]);
    return {
      path: own,
      side,
      name: figure.name,
      group: path,
      shape: standingAt(places[index]),
      note: [index === 0 && !unit.hero && 'leader', weapon?.name].filter(Boolean).join(', '),
      details: <FigureDetails path={own} figure={figure} unit={unit} />,
      remove: (file) => withoutFigure(file, own),
      copy: unit.hero ? undefined : (file) => withFigure(file, path, valueAt(file, own) as FigureFile),
    };
  });
  const killZone = [...path, 'standingOrder', 'killZone'];
  const watched: Item = {
    path: killZone,
    side,
    name: `Kill zone of ${unit.name}`,
    shape: { type: 'outline', path: killZone, form: 'border' },
    details: <Hint>The unit interrupts when an enemy moves in here.</Hint>,
    remove: (file) => without(file, [...path, 'standingOrder']),
  };
  return [whole, ...figures, ...(unit.standingOrder?.killZone ? [watched] : [])];
}

function forceOf({ sides }: Scenario, pack: Pack, side: Side): Item[] {
  const force = sides[side];
  const [zone, rally] = [
    ['sides', side, 'zone'],
    ['sides', side, 'formingUpPoint'],
  ];
  const marks: (Item | undefined)[] = [
    force.zone && {
      path: zone,
      side,
      name: 'Deployment zone',
      shape: { type: 'outline', path: zone, form: 'border' },
      details: (
        <Hint>
          {force.name} may set up anywhere in here. Without a zone, its figures start where you put them.
        </Hint>
      ),
    },
    force.formingUpPoint && {
      path: rally,
      side,
      name: 'Forming Up Point',
      shape: { type: 'spots', paths: [rally], radius: MARKER_RADIUS },
      details: <Hint>The Broken units of {force.name} gather here. Without it, they leave the table.</Hint>,
    },
  ];
  return [
    ...marks.flatMap((mark) => mark ?? []),
    ...force.units.flatMap((unit, index) => unitOf(unit, ['sides', side, 'units', index], side, force, pack)),
    ...force.formations.map((formation, index): Item => {
      const path = ['sides', side, 'formations', index];
      return {
        path,
        side,
        name: formation.name,
        note: formation.echelon,
        details: <FormationDetails path={path} formation={formation} force={force} />,
        remove: (file) => withoutFormation(file, path),
      };
    }),
  ];
}

function objectivesOf({ objectives }: Scenario): Item[] {
  return objectives.map(({ name, at, points, heldBy }, index) => {
    const path = ['objectives', index];
    return {
      path,
      name,
      side: heldBy,
      note: counted(points, 'point'),
      shape: at && { type: 'spots', paths: [[...path, 'at']], radius: MARKER_RADIUS },
      copy: (file) => renamedCopy(file, path),
      details: (
        <Columns>
          <Setting path={[...path, 'name']} label="Name" />
          <Setting path={[...path, 'points']} label="Victory points" />
          <Setting path={[...path, 'radius']} label="Radius, in inches" />
          <HolderSetting path={[...path, 'heldBy']} />
          {!at && <PlaceButton item={path} at={[...path, 'at']} />}
        </Columns>
      ),
    };
  });
}

export function itemsIn(scenario: Scenario, pack: Pack): Item[] {
  return [...SIDES.flatMap((side) => forceOf(scenario, pack, side)), ...objectivesOf(scenario)];
}
