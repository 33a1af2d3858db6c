import { capitalised, counted, type Side } from '@sandtable/battle';
import type { Unit, View } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Badge, Pips, Stat, Stats } from '../../ui';

function UnitStat({ unit, view }: { unit: Unit; view: View }): ReactNode {
  const strength = view.figures.filter((figure) => figure.unit === unit.id && !figure.fate).length;
  const points = unit.commandPoints;
  return (
    <Stat label={`${unit.name} · ${counted(strength, 'figure')}`}>
      {points === null ? (
        'CP secret'
      ) : (
        <>
          <strong>{points} CP</strong>
          <Pips
            filled={points}
            hollow={unit.commandRating - points}
            label={`Command Rating ${unit.commandRating}`}
          />
        </>
      )}
      {view.activation?.unit === unit.id ? (
        <Badge tone="accent">Acting</Badge>
      ) : (
        unit.activated && <Badge>Done</Badge>
      )}
      {unit.prepared && <Badge tone="accent">Prepared</Badge>}
      {unit.hidden && <Badge>Hidden</Badge>}
      {unit.morale !== 'bold' && (
        <Badge tone={unit.morale === 'broken' ? 'danger' : 'warning'}>{capitalised(unit.morale)}</Badge>
      )}
    </Stat>
  );
}

export function SidePanel({ view, side }: { view: View; side: Side }): ReactNode {
  return (
    <Stats>
      {view.units
        .filter((unit) => unit.side === side && unit.status === 'inPlay')
        .map((unit) => (
          <UnitStat key={unit.id} unit={unit} view={view} />
        ))}
    </Stats>
  );
}

export function SideBadge({ view, side }: { view: View; side: Side }): ReactNode {
  return view.initiative === side && <Badge>Initiative</Badge>;
}
