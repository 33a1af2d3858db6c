import { SPECIAL_RULE_NAMES, type Pack, type Scenario } from '@sandtable/armour-battles';
import { SIDES, type Side } from '@sandtable/battle';
import { bearingTo, inches } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { Hint, inWords } from '../../../ui';
import { renamedCopy } from '../../editor-kit/names';
import { without, withValue, type Path } from '../../editor-kit/paths';
import type { Item } from '../../editor-kit/game-editor';
import { Columns, HolderSetting, PlaceButton } from '../../editor-kit/parts';
import { Setting } from '../../editor-kit/setting';

type Unit = Scenario['sides'][Side]['units'][number];

export function vehicleInWords({
  speed,
  reaction,
  antiTank,
  range,
  special,
}: Pack['vehicles'][number]): string {
  const rules = special.map((rule) => SPECIAL_RULE_NAMES[rule]);
  return [
    inWords(speed),
    `${antiTank} Anti-Tank Dice`,
    `${reaction} Reaction Dice`,
    `range ${range.join('/')}″`,
    ...rules,
  ].join(' · ');
}

function UnitDetails({
  path,
  side,
  unit,
  pack,
}: {
  path: Path;
  side: Side;
  unit: Unit;
  pack: Pack;
}): ReactNode {
  const vehicle = pack.vehicles.find(({ id }) => id === unit.type);
  return (
    <>
      <Columns>
        <Setting path={[...path, 'name']} label="Name" />
        <Setting path={[...path, 'type']} label="Vehicle" choices={pack.vehicles} />
      </Columns>
      {vehicle && <Hint>{vehicleInWords(vehicle)}</Hint>}
      <Setting
        path={[...path, 'reserve']}
        label="In reserve"
        hint="It comes on from its own edge during the battle."
        then={(file) => without(file, [...path, 'hidden'])}
      />
      {(!unit.reserve || unit.hidden) && (
        <Setting
          path={[...path, 'hidden']}
          label="Starts hidden"
          hint="It must be in or beside woods, a hedge, a wall or a building."
          then={(file, hidden) => (hidden ? withValue(file, ['sides', side, 'mayHide'], true) : file)}
        />
      )}
      {!unit.reserve && !unit.at && <PlaceButton item={path} at={[...path, 'at']} />}
    </>
  );
}

function forceOf({ sides }: Scenario, pack: Pack, side: Side): Item[] {
  const { units, batteries, edge } = sides[side];
  const footprint = {
    radius: inches(Math.hypot(pack.base.width, pack.base.length) / 2),
    facing: (bearingTo(edge) + 180) % 360,
  };
  return [
    ...units.map((unit, index): Item => {
      const path = ['sides', side, 'units', index];
      const vehicle = pack.vehicles.find(({ id }) => id === unit.type);
      return {
        path,
        side,
        name: unit.name,
        note: [vehicle?.name, unit.reserve && 'in reserve', unit.hidden && 'hidden']
          .filter(Boolean)
          .join(', '),
        shape:
          unit.at && !unit.reserve ? { type: 'spots', paths: [[...path, 'at']], ...footprint } : undefined,
        details: <UnitDetails path={path} side={side} unit={unit} pack={pack} />,
        copy: (file) => renamedCopy(file, path),
      };
    }),
    ...batteries.map(({ name, type }, index): Item => {
      const path = ['sides', side, 'batteries', index];
      const guns = pack.batteries.find(({ id }) => id === type);
      return {
        path,
        side,
        name,
        note: guns && `${guns.dice} dice`,
        details: (
          <Columns>
            <Setting path={[...path, 'name']} label="Name" />
            <Setting path={[...path, 'type']} label="Guns" choices={pack.batteries} />
          </Columns>
        ),
      };
    }),
  ];
}

function objectivesOf({ objectives }: Scenario): Item[] {
  return objectives.map(({ name, x, y, worth, holder }, index) => {
    const path = ['objectives', index];
    const isPlaced = x !== undefined && y !== undefined;
    return {
      path,
      name,
      side: holder,
      note: `worth ${worth}`,
      shape: isPlaced ? { type: 'spots', paths: [path], radius: inches(0.8) } : undefined,
      copy: (file) => renamedCopy(file, path),
      details: (
        <>
          <Columns>
            <Setting path={[...path, 'name']} label="Name" />
            <HolderSetting path={[...path, 'holder']} />
          </Columns>
          <Setting
            path={[...path, 'worth']}
            label="Worth"
            hint="The Army Morale that the side without it counts as lost at the end."
          />
          {!isPlaced && <PlaceButton item={path} at={path} />}
        </>
      ),
    };
  });
}

export function itemsIn(scenario: Scenario, pack: Pack): Item[] {
  return [...SIDES.flatMap((side) => forceOf(scenario, pack, side)), ...objectivesOf(scenario)];
}
