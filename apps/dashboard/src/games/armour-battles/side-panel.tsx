import { WILD, type Battery, type View } from '@sandtable/armour-battles';
import { counted, listed, type Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Badge, DiceRow, Die, Meter, Pips, Stat, Stats } from '../../ui';

function batteryState({ mission, resting }: Battery): string {
  if (!mission) return resting ? 'Resting' : 'Ready';
  if (mission.lapsing) return 'Lapsing';
  if (!mission.forEffect) return 'Called';
  return mission.kind === 'smoke' ? 'Laying smoke' : 'Firing';
}

export function SidePanel({ view, side }: { view: View; side: Side }): ReactNode {
  const army = view.armies[side];
  const chain = view.pulse?.side === side ? view.pulse.chain : [];
  const dice = [...chain, ...army.dice.toSorted((a, b) => b - a)];
  const batteries = view.batteries.filter((battery) => battery.side === side);
  const units = view.units.filter((unit) => unit.side === side);
  const reserves = units.filter(({ status }) => status === 'reserve');
  const lost = units.filter(({ status }) => status === 'dispersed');
  const later = army.staffOrdersNextTurn > 0 ? `, and ${army.staffOrdersNextTurn} next turn` : '';
  return (
    <Stats>
      <Stat label="Army Morale">
        {army.startingMorale === 0 ? (
          'To be rolled'
        ) : (
          <>
            <strong>{army.morale}</strong>
            <Meter value={army.morale} most={army.startingMorale} />
          </>
        )}
      </Stat>
      <Stat label="Staff Orders">
        <strong>{army.staffOrders}</strong>
        <Pips
          filled={army.staffOrders}
          hollow={army.staffOrdersNextTurn}
          label={counted(army.staffOrders, 'Staff Order') + later}
        />
      </Stat>
      <Stat label={army.failed ? 'Command Failure' : 'Command Dice'}>
        {dice.length > 0 && (
          <DiceRow>
            {dice.map((face, index) => (
              <Die
                key={index}
                face={face}
                size={20}
                look={face === WILD ? 'wild' : index < chain.length ? 'strong' : 'plain'}
              />
            ))}
          </DiceRow>
        )}
        {dice.length === 0 && (view.turn === 0 ? `${army.commandDice} to roll` : 'None left')}
      </Stat>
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
      {batteries.length > 0 && (
        <Stat label="Artillery">
          {batteries.map((battery) => (
            <span key={battery.id} title={battery.name}>
              <span className="visually-hidden">{battery.name}: </span>
              <Badge tone={battery.mission ? 'warning' : 'plain'}>{batteryState(battery)}</Badge>
            </span>
          ))}
        </Stat>
      )}
    </Stats>
  );
}
