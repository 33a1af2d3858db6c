import type { Pack, Scenario } from '@sandtable/armour-battles';
import type { Side } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Choices } from '../../../ui';
import { freshName } from '../../editor-kit/names';
import { appended, without, withValue, type Made, type ScenarioFile } from '../../editor-kit/paths';
import { useEditor } from '../../editor-kit/editor-context';
import type { Tool } from '../../editor-kit/game-editor';
import styles from '../../editor-kit/panels.module.css';
import { Columns, Section, ItemList, ToolButton } from '../../editor-kit/parts';
import { Choice, Setting } from '../../editor-kit/setting';
import { vehicleInWords } from './items';

const OPPOSITE: Record<string, string> = { north: 'south', south: 'north', east: 'west', west: 'east' };

const DESTINATIONS = [
  { value: 'table', label: 'On the table' },
  { value: 'reserve', label: 'To the reserve' },
] as const;

function Vehicles({ side }: { side: Side }): ReactNode {
  const { file, pack, edit, setTool } = useEditor<Scenario, Pack>();
  const [destination, setDestination] = useState<'table' | 'reserve'>('table');
  const units = ['sides', side, 'units'];
  return (
    <Section title="Add vehicles" path={units}>
      <div className={styles.palette}>
        {pack.vehicles.map((vehicle) => {
          const { id: type, name } = vehicle;
          const recruit = (latest: ScenarioFile, where?: object): Made =>
            appended(latest, units, { ...freshName(latest, `${name} 1`), type, ...where });
          const tool: Tool = {
            type: 'place',
            id: `${side} ${type}`,
            name,
            repeats: true,
            make: (latest, at) => recruit(latest, { at }),
          };
          const reserve = (): void => edit(recruit(file, { reserve: true }).file);
          const look = { title: vehicleInWords(vehicle), children: name };
          return destination === 'table' ? (
            <ToolButton key={type} tool={tool} unplaced={recruit} {...look} />
          ) : (
            <Button key={type} onClick={reserve} {...look} />
          );
        })}
      </div>
      <Choices
        label="Add them"
        hideLabel
        options={DESTINATIONS}
        value={destination}
        onChange={(chosen) => {
          setTool(undefined);
          setDestination(chosen);
        }}
      />
    </Section>
  );
}

function Batteries({ side }: { side: Side }): ReactNode {
  const { file, pack, edit } = useEditor<Scenario, Pack>();
  const batteries = ['sides', side, 'batteries'];
  function add(type: string | undefined): void {
    const guns = pack.batteries.find(({ id }) => id === type);
    if (guns) edit(appended(file, batteries, { ...freshName(file, `${guns.name} 1`), type }).file);
  }
  return (
    <Section title="Artillery" path={batteries}>
      <ItemList of={batteries} />
      <Choice
        label="Add a battery"
        blank="Choose its guns…"
        choices={pack.batteries}
        value={undefined}
        onChange={add}
      />
    </Section>
  );
}

export function Forces({ side }: { side: Side }): ReactNode {
  const { scenario, table } = useEditor<Scenario, Pack>();
  const { units } = scenario.sides[side];
  const field = (name: string): string[] => ['sides', side, name];
  const unhidden = (file: ScenarioFile): ScenarioFile =>
    units.reduce((next, _, index) => without(next, [...field('units'), index, 'hidden']), file);
  return (
    <>
      <Vehicles side={side} />
      <Section title="Units">
        <ItemList
          of={field('units')}
          empty={
            table
              ? 'Choose a vehicle above, then pick its place in this side’s zone.'
              : 'Tap a vehicle above for each model that you have.'
          }
        />
      </Section>
      <Batteries side={side} />
      <Section title="Deployment">
        <Columns>
          <Setting
            path={field('edge')}
            label="Table edge"
            then={(file, edge) =>
              withValue(file, ['sides', side === 'blue' ? 'red' : 'blue', 'edge'], OPPOSITE[String(edge)])
            }
          />
          <Setting path={field('deployDepth')} label="Zone depth, in inches" />
        </Columns>
        <Setting
          path={field('mayHide')}
          label="May hide units"
          then={(file, mayHide) => (mayHide ? file : unhidden(file))}
        />
        <Setting path={field('reservesNeedCommand')} label="A Command Failure holds up its reserves" />
      </Section>
      <Section title="Command">
        <Columns>
          <Setting path={field('commandDice')} label="Command Dice" />
          <Setting path={field('staffOrders')} label="Staff Orders" />
          <Setting path={field('rallyDice')} label="Rally Dice" />
          <Setting path={field('responseDice')} label="Artillery Response Dice" />
          <Setting path={field('morale')} label="Army Morale" blank="The usual sum" />
          <Setting path={field('moraleDice')} label="Army Morale Dice" />
        </Columns>
      </Section>
    </>
  );
}
