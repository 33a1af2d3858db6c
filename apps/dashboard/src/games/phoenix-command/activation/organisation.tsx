import {
  consolidationCost,
  consolidationsFor,
  detachablesOf,
  reorganisationsFor,
  type Formation,
  type Unit,
} from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { Hint, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { Collapsible } from '../parts/parts';
import { PartList } from './part-list';
import { Reorganisation } from './reorganisation';

function Consolidation({
  unit,
  formation,
  units,
}: {
  unit: Unit;
  formation: Formation;
  units: Unit[];
}): ReactNode {
  const parts = units.map(({ id }) => id);
  const [chosen, choose] = useState(parts);
  return (
    <Collapsible title={`Consolidate as ${formation.name}`}>
      <Hint>They become one unit, which every CP then moves. Those who join lose their own CP.</Hint>
      <PartList parts={parts} chosen={chosen} onChange={choose} />
      <Row>
        <OrderButton
          order={{ type: 'Consolidate', unit: unit.id, units: chosen }}
          whyNot={chosen.length === 0 && 'Choose who joins.'}
        >
          Consolidate ({consolidationCost(unit, formation, chosen.length)} CP)
        </OrderButton>
      </Row>
    </Collapsible>
  );
}

function Detachment({ unit, parts }: { unit: Unit; parts: string[] }): ReactNode {
  const [chosen, choose] = useState(parts.slice(0, 1));
  return (
    <Collapsible title="Detach sub-units">
      <Hint>Each costs 1 CP, starts with none, and acts on its own from next turn.</Hint>
      <PartList parts={parts} chosen={chosen} onChange={choose} />
      <Row>
        <OrderButton
          order={{ type: 'Detach', unit: unit.id, parts: chosen }}
          whyNot={chosen.length === 0 && 'Choose who leaves.'}
        >
          Detach
        </OrderButton>
      </Row>
    </Collapsible>
  );
}

export function Organisation({ unit }: { unit: Unit }): ReactNode {
  const { view } = useControls();
  const detachables = detachablesOf(view, unit);
  return (
    <>
      {consolidationsFor(view, unit).map((open) => (
        <Consolidation key={open.formation.id} unit={unit} {...open} />
      ))}
      {detachables.length > 0 && <Detachment unit={unit} parts={detachables} />}
      {reorganisationsFor(view, unit).map((open) => (
        <Reorganisation key={open.into.id} unit={unit} {...open} />
      ))}
    </>
  );
}
