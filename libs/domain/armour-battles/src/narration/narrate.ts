import { bySide, type Measure, type Moment, type Names, type Narration, type Side } from '@sandtable/battle';
import { dispatch, type Event } from '../schemas/events';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import { narrateArtillery, narrateFire } from './fire';
import { narrateGroups } from './groups';
import { narrateBookkeeping, narrateTurn } from './turn';

const NARRATORS = {
  ...narrateTurn,
  ...narrateGroups,
  ...narrateFire,
  ...narrateArtillery,
  ...narrateBookkeeping,
};

export function narrate(event: Event, names: Names): Narration {
  return dispatch(NARRATORS, event, names);
}

export function nameOf({ units, batteries, objectives }: State, id: string): string {
  return [...units, ...batteries, ...objectives].find((each) => each.id === id)?.name ?? id;
}

export function moment({ turn, pulse, armies }: State): Moment {
  if (turn === 0) return { turn, label: 'Deployment' };
  return { turn, label: pulse ? `Pulse ${pulse.number}, ${armies[pulse.side].name}` : 'Command Dice' };
}

export function measures({ armies, units }: State): Measure[] {
  const fighting = (side: Side): Unit[] =>
    units.filter((unit) => unit.side === side && unit.status !== 'dispersed');
  return [
    { name: 'Army Morale', ...bySide((side) => armies[side].morale) },
    { name: 'Units', ...bySide((side) => fighting(side).length) },
    {
      name: 'Disruption Points',
      ...bySide((side) => fighting(side).reduce((sum, unit) => sum + unit.disruption, 0)),
    },
    {
      name: 'Staff Orders',
      ...bySide((side) => armies[side].staffOrders + armies[side].staffOrdersNextTurn),
    },
  ];
}
