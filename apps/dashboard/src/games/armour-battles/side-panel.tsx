import type { Battery, View } from '@sandtable/armour-battles';
import { counted, listed, type Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Badge, DiceRow, Die, Meter, Pips, Stat, Stats } from '../../ui';

const WILD = 6;

function batteryState({ mission, resting }: Battery): string {
  if (!mission) return resting ? 'Resting' : 'Ready';
  if (mission.lapsing) return 'Lapsing';
  if (!mission.forEffect) return 'Called';
  return mission.kind === 'smoke' ? 'Laying smoke' : 'Firing';
}

export function SidePanel({ view, side }: { view: View; side: Side }): ReactNode {
  const army = view.armies[side];
  const chain = view.pulse?.side === side ? view.pulse.chain : [];
  const units = view.units.filter((unit) => unit.side === side);
  const reserves = units.filter(({ status }) => status === 'reserve');
  const lost = units.filter(({ status }) => status === 'dispersed');
  const later = army.staffOrdersNextTurn > 0 ? `, and ${army.staffOrdersNextTurn} next turn` : '';
  return (
    <Stats>
      <Stat label="Army Morale">
        <strong>{army.morale}</strong>
        <Meter value={army.morale} most={army.startingMorale} />
      </Stat>
      <Stat label="Staff Orders">
        <strong>{army.staffOrders}</strong>
        <Pips
          filled={army.staffOrders}
          hollow={army.staffOrdersNextTurn}
          label={counted(army.staffOrders, 'Staff Order') + later}
        />
      </Stat>
      <Stat label="Command Dice">
        {army.dice.length > 0 && (
          <DiceRow>
            {army.dice
              .toSorted((a, b) => b - a)
              .map((face, index) => (
                <Die key={index} face={face} size={22} look={face === WILD ? 'wild' : 'plain'} />
              ))}
          </DiceRow>
        )}
        {army.failed && <Badge tone="danger">Command Failure</Badge>}
        {army.dice.length === 0 &&
          !army.failed &&
          (view.turn === 0 ? `${army.commandDice} to roll` : 'All played')}
      </Stat>
      {chain.length > 0 && (
        <Stat label="Chain">
          <DiceRow>
            {chain.map((face, index) => (
              <Die key={index} face={face} size={22} look={face === WILD ? 'wild' : 'strong'} />
            ))}
          </DiceRow>
        </Stat>
      )}
      {reserves.length > 0 && (
        <Stat label="Reserves">
          <span title={listed(reserves.map(({ name }) => name))}>{counted(reserves.length, 'unit')}</span>
        </Stat>
      )}
      {lost.length > 0 && (
        <Stat label="Dispersed">
          <span title={listed(lost.map(({ name }) => name))}>{counted(lost.length, 'unit')}</span>
        </Stat>
      )}
      {view.batteries
        .filter((battery) => battery.side === side)
        .map((battery) => (
          <Stat key={battery.id} label={battery.name}>
            <Badge tone={battery.mission ? 'warning' : 'plain'}>{batteryState(battery)}</Badge>
          </Stat>
        ))}
    </Stats>
  );
}
