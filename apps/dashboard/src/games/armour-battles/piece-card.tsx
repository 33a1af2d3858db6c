import type { Profile, View } from '@sandtable/armour-battles';
import type { ReactNode } from 'react';
import { Badge, inchMarks, PieceFacts } from '../../ui';

const SPECIAL_RULES: Record<Profile['special'][number], string> = {
  lowProfile: 'Low Profile',
  reconnaissance: 'Reconnaissance',
  breakOff: 'Break-Off',
  shootAndScoot: 'Shoot and Scoot',
};

export function PieceCard({ view, id }: { view: View; id: string }): ReactNode {
  const unit = view.units.find((each) => each.id === id);
  if (!unit) return null;
  const { profile } = unit;
  const traits = [
    profile.name,
    ...(profile.speed === 'fast' ? ['fast'] : []),
    ...(profile.turret ? [] : ['no turret']),
    ...profile.special.map((rule) => SPECIAL_RULES[rule]),
  ];
  const facts = [
    traits.join(', '),
    `Anti-tank ${profile.antiTankDice} dice, reaction ${profile.reactionDice} dice`,
    `Ranges ${[profile.shortRange, profile.effectiveRange, profile.longRange].map(inchMarks).join(' / ')}`,
    `Disruption ${unit.disruption}, dispersed at ${profile.cohesion}`,
  ];
  return (
    <PieceFacts side={unit.side} name={unit.name} facts={facts}>
      {unit.status === 'dispersed' && <Badge tone="danger">Dispersed</Badge>}
      {unit.status === 'reserve' && <Badge>In reserve</Badge>}
      {unit.disruption > 0 && unit.status === 'onTable' && (
        <Badge tone="warning">Disruption {unit.disruption}</Badge>
      )}
      {unit.suppressed && <Badge tone="warning">Suppressed</Badge>}
      {unit.fired && <Badge>Has fired</Badge>}
      {unit.activated && <Badge>Activated</Badge>}
      {unit.stoodDown && <Badge>Done for the turn</Badge>}
      {unit.hidden && <Badge tone="accent">Hidden</Badge>}
    </PieceFacts>
  );
}
