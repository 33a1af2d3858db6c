import { counted, type Combatant, type Sketch } from '@sandtable/battle';
import type { Table } from '@sandtable/battlefield';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';

export function damageInWords(disruption: number, suppressed: boolean): string[] {
  return [
    ...(disruption > 0 ? [counted(disruption, 'Disruption Point')] : []),
    ...(suppressed ? ['suppressed'] : []),
  ];
}

function conditionOf(unit: Unit): Pick<Combatant, 'condition' | 'status'> {
  if (unit.status === 'dispersed') return { condition: 'lost', status: 'dispersed' };
  const damage = damageInWords(unit.disruption, unit.suppressed);
  const whereabouts = unit.status === 'reserve' ? ['in reserve'] : unit.hidden ? ['hidden'] : [];
  return {
    condition: damage.length > 0 ? 'shaken' : 'sound',
    status: [...damage, ...whereabouts].join(', '),
  };
}

export function forces({ units, batteries }: State): Combatant[] {
  return [
    ...units.map((unit): Combatant => {
      const { id, side, name, profile } = unit;
      return { id, side, name, role: 'model', team: null, profile: profile.name, ...conditionOf(unit) };
    }),
    ...batteries.map(({ id, side, name }): Combatant => ({
      id,
      side,
      name,
      role: 'support',
      team: null,
      profile: 'Off-table artillery',
      condition: 'sound',
      status: '',
    })),
  ];
}

export function sketch({ ground, objectives }: State): Sketch<Table> | null {
  if (!ground) return null;
  return {
    table: ground.table,
    objectives: objectives.flatMap(({ id, name, holder }) =>
      ground.objectiveMarkers
        .filter((marker) => marker.id === id)
        .map(({ point }) => ({ name, at: point, holder })),
    ),
  };
}
