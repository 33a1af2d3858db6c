import {
  chargesOf,
  isUnnerved,
  leaderOf,
  panickedIn,
  odds as oddsOf,
  shakenIn,
  type Order,
  type Unit,
  type View,
} from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { Hint, OddsView, Picker, Row, Stack } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import styles from '../parts/parts.module.css';
import { Collapsible } from '../parts/parts';

interface Rally {
  label: string;
  order: Order;
}

function ralliesOfCharge(view: View, { id: unit }: Unit, charge: Unit): (Rally | false)[] {
  const [subordinate, whose] =
    charge.id === unit ? [{}, ''] : [{ subordinate: charge.id }, ` of ${charge.name}`];
  return [
    charge.morale !== 'bold' && {
      label: `Steady ${charge.name}`,
      order: { type: 'SteadyUnit', unit, ...subordinate },
    },
    shakenIn(view, charge.id).length > 0 && {
      label: `Rally the Shaken${whose}`,
      order: { type: 'RallyShaken', unit, ...subordinate },
    },
    ...panickedIn(view, charge.id).map(({ id, name }): Rally => ({
      label: `Rally ${name}`,
      order: { type: 'RallyPanicked', unit, figure: id },
    })),
  ];
}

/** Everything that wants rallying, in the order in which the rules take it. */
function ralliesFor(view: View, unit: Unit): Rally[] {
  const leader = leaderOf(view, unit);
  if (!leader) return [];
  const rallies: (Rally | false)[] = [
    isUnnerved(leader) && {
      label: `${leader.name} rallies himself`,
      order: { type: 'SelfRally', unit: unit.id },
    },
    !unit.inCommand && {
      label: `${leader.name} takes command`,
      order: { type: 'TakeCommand', unit: unit.id },
    },
    ...chargesOf(view, unit).flatMap((charge) => ralliesOfCharge(view, unit, charge)),
  ];
  return rallies.filter((rally) => rally !== false);
}

function Gamble({ order, label }: Rally): ReactNode {
  const odds = oddsOf(useControls().view, order);
  return (
    <>
      {odds && <OddsView odds={odds} />}
      <Row>
        <OrderButton order={order} tone={order.type === 'ForceRally' ? 'danger' : 'plain'}>
          {label}
        </OrderButton>
      </Row>
    </>
  );
}

export function Rallies({ unit, open }: { unit: Unit; open: string[] }): ReactNode {
  const { view } = useControls();
  const [chosen, choose] = useState<string>();
  const rallies = ralliesFor(view, unit);
  const shaken = shakenIn(view, unit.id);
  const victim = shaken.find(({ id }) => id === chosen) ?? shaken[0];
  if (rallies.length === 0) return null;
  return (
    <Stack gap={2} className={styles.rallies} role="group" aria-label="Rallying">
      <Hint>
        Get them fit to fight again. Each step costs 1 CP and needs no roll. Once you start, spend all its CP
        this turn or lose them.
      </Hint>
      <Row gap={1}>
        {rallies.map(({ label, order }, index) => (
          <OrderButton key={index} size="small" order={order}>
            {label}
          </OrderButton>
        ))}
      </Row>
      {open.includes('Abandon') && (
        <Collapsible title="Press on without the Shaken">
          <Hint>
            Before the others act, each takes a command check, and misses that CP if he fails. Roll now to
            know who.
          </Hint>
          <Gamble label="Roll now" order={{ type: 'Abandon', unit: unit.id }} />
        </Collapsible>
      )}
      {open.includes('ForceRally') && victim && (
        <Collapsible title="Force a rally">
          <Hint>
            For 1 CP the leader shoots one man, and all who see it rally. His own men may then shoot him.
          </Hint>
          <Picker label="Victim" options={shaken} value={victim.id} onPick={choose} />
          <Gamble
            label={`Shoot ${victim.name}`}
            order={{ type: 'ForceRally', unit: unit.id, victim: victim.id }}
          />
        </Collapsible>
      )}
    </Stack>
  );
}
