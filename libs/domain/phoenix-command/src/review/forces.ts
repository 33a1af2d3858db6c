import type { Combatant, Sketch } from '@sandtable/battle';
import type { Table } from '@sandtable/battlefield';
import type { Fate, Morale } from '../schemas/terms';
import type { Figure, Unit, View } from '../schemas/view';
import { gradeOf, unitOf, weaponsOf } from '../state/state';

/** Each must read rightly of one figure and of several. */
export const FATES: Record<Fate, string> = {
  incapacitated: 'incapacitated',
  straggled: 'left behind',
  surrendered: 'taken prisoner',
  fled: 'driven from the field',
  executed: 'summarily executed',
  shotByOwnSide: 'shot in a mutiny',
  removed: 'removed by the umpire',
};

type Condition = Pick<Combatant, 'condition' | 'status'>;

const BY_MORALE: Record<Morale | Unit['morale'], Condition> = {
  bold: { condition: 'sound', status: '' },
  fanatic: { condition: 'sound', status: 'Fanatic' },
  shaken: { condition: 'shaken', status: 'Shaken' },
  panicked: { condition: 'broken', status: 'Panicked' },
  broken: { condition: 'broken', status: 'Broken' },
};

function modelOf(view: View, figure: Figure): Combatant {
  const { id, side, name, team, fate, morale } = figure;
  const [weapon] = weaponsOf(view.tables, figure);
  const profile = [gradeOf(view, figure).name, ...(weapon ? [weapon.name] : [])].join(', ');
  const condition: Condition = fate ? { condition: 'lost', status: FATES[fate] } : BY_MORALE[morale];
  return { id, side, name, role: 'model', team, profile, ...condition };
}

/** A fireteam that has been consolidated shares the morale of the unit that it acts with. */
function teamOf(view: View, { id, side, teamName, echelon }: Unit): Combatant {
  const survivor = view.figures.find(({ team, fate }) => team === id && fate === null);
  const condition: Condition = survivor
    ? BY_MORALE[unitOf(view, survivor.unit).morale]
    : { condition: 'lost', status: 'nobody left' };
  const profile = echelon === 'hero' ? 'Hero' : 'Fireteam';
  return { id, side, name: teamName, role: 'team', team: null, profile, ...condition };
}

export function forces(view: View): Combatant[] {
  return [
    ...view.units.map((unit) => teamOf(view, unit)),
    ...view.figures.map((figure) => modelOf(view, figure)),
  ];
}

export function sketch({ table, objectives }: View): Sketch<Table> | null {
  if (!table) return null;
  return {
    table,
    objectives: objectives.flatMap(({ name, at, heldBy }) => (at ? [{ name, at, holder: heldBy }] : [])),
  };
}
