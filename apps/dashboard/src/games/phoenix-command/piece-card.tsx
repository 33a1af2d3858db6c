import { capitalised } from '@sandtable/battle';
import type { Fate, View } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Badge, PieceFacts } from '../../ui';

const FATES: Record<Fate, string> = {
  incapacitated: 'Incapacitated',
  straggled: 'Straggler',
  surrendered: 'Surrendered',
  fled: 'Fled',
  executed: 'Executed',
  shotByOwnSide: 'Shot by his own side',
  removed: 'Removed',
};

function nameIn(rows: { id: string; name: string }[], id: string): string {
  return rows.find((row) => row.id === id)?.name ?? 'Unknown';
}

export function PieceCard({ view, id }: { view: View; id: string }): ReactNode {
  const figure = view.figures.find((each) => each.id === id);
  if (!figure) return null;
  const unit = view.units.find((each) => each.id === figure.unit);
  const weapons = [...new Set(figure.weapons)].map((weapon) => {
    const carried = figure.weapons.filter((each) => each === weapon).length;
    return nameIn(view.tables.weapons, weapon) + (carried > 1 ? ` ×${carried}` : '');
  });
  const facts = [
    [unit?.name, nameIn(view.tables.grades, figure.grade)].filter(Boolean).join(', '),
    weapons.join(', ') || 'Unarmed',
    nameIn(view.tables.armour, figure.armour),
  ];
  const isSteady = figure.morale === 'bold' || figure.morale === 'fanatic';
  return (
    <PieceFacts side={figure.side} name={figure.name} facts={facts}>
      {unit?.leader === id && <Badge tone="accent">{unit.inCommand ? 'Leader' : 'Brevetted'}</Badge>}
      {figure.fate ? (
        <Badge tone="danger">{FATES[figure.fate]}</Badge>
      ) : (
        <>
          <Badge tone={isSteady ? 'plain' : 'warning'}>{capitalised(figure.morale)}</Badge>
          {figure.prone && <Badge>Prone</Badge>}
          {figure.lockedWith && <Badge tone="warning">In melee</Badge>}
          {unit?.hidden && <Badge tone="accent">Hidden</Badge>}
        </>
      )}
    </PieceFacts>
  );
}
