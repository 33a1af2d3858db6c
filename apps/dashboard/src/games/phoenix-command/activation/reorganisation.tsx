import {
  membersOf,
  nameOf,
  REORGANISATION_COST,
  type Formation,
  type OrderOf,
  type Unit,
} from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { Hint, Picker, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import styles from '../parts/parts.module.css';
import { Collapsible } from '../parts/parts';
import { PartList } from './part-list';

export function Reorganisation({
  unit,
  into,
  parts,
}: {
  unit: Unit;
  into: Formation;
  parts: string[];
}): ReactNode {
  const { view } = useControls();
  const [chosen, choose] = useState<string[]>([]);
  const [transfers, setTransfers] = useState<ReadonlyMap<string, string>>(new Map());
  const teams = chosen.map((id) => ({ id, name: `Joins ${nameOf(view, id)}` }));
  const figures = into.echelon === 'squad' ? parts.flatMap((id) => membersOf(view, id)) : [];
  const order: OrderOf<'Reorganise'> = {
    type: 'Reorganise',
    unit: unit.id,
    into: into.id,
    parts: chosen.map((id) => ({
      id,
      figures: figures.filter((figure) => transfers.get(figure.id) === id).map((figure) => figure.id),
    })),
  };
  return (
    <Collapsible title={`Reorganise ${into.name}`}>
      <Hint>
        Choose the sub-units that come to {into.name}, or that take in figures. It costs {REORGANISATION_COST}{' '}
        CP for each sub-unit that results.
      </Hint>
      <PartList parts={parts} chosen={chosen} onChange={choose} />
      <div className={styles.pair}>
        {figures.map(({ id, name, unit: home }) => {
          const others = teams.filter((team) => team.id !== home);
          return (
            others.length > 0 && (
              <Picker
                key={id}
                label={name}
                none={`Stays in ${nameOf(view, home)}`}
                options={others}
                value={others.find((team) => team.id === transfers.get(id))?.id}
                onPick={(team) => setTransfers(new Map(transfers).set(id, team))}
              />
            )
          );
        })}
      </div>
      <Row>
        <OrderButton order={order} whyNot={chosen.length === 0 && 'Choose a sub-unit.'}>
          Reorganise
        </OrderButton>
      </Row>
    </Collapsible>
  );
}
