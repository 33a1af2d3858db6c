import { findById, idsOf, type Side } from '@sandtable/battle';
import type { Task } from '../schemas/tasks';
import type { Figure, Force, Formation, Unit, View } from '../schemas/view';
import type { Grade, Tables, Weapon } from '../tables/tables';
import { memoized } from './memoized';

/** What the state and a view have in common, so that one rule serves the referee, the odds and the bots. */
export type KnownState = Omit<View, 'viewer' | 'forces'> & { forces: Omit<Force, 'score'>[] };

export interface State extends KnownState {
  /** What is left of a suspended action. The last task comes first. */
  agenda: Task[];
  /** The latest side to be offered strategic movement this turn. */
  marching: { side: Side; units: string[]; ended: boolean } | null;
  /** The units that have interrupted this turn, and so cannot march. */
  interrupters: string[];
  cloudsLaid: number;
  /** On a real table, the units that could have stragglers: they have moved or changed since the last check. */
  spreadOut: string[];
}

export function byId<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  hasId?: (item: Item) => boolean,
): Item {
  const item = findById(items, id, hasId);
  if (!item) throw new Error(`Nothing has the id "${id}".`);
  return item;
}

export const unitOf = (state: KnownState, id: string): Unit =>
  byId(state.units, id, (unit) => unit.id === id);
export const figureOf = (state: KnownState, id: string): Figure =>
  byId(state.figures, id, (figure) => figure.id === id);
export const formationOf = (state: KnownState, id: string): Formation => byId(state.formations, id);
export const gradeOf = (state: KnownState, figure: Figure): Grade => byId(state.tables.grades, figure.grade);

export function weaponsOf(tables: Tables, figure: Figure): Weapon[] {
  return figure.weapons.map((id) => byId(tables.weapons, id, (weapon) => weapon.id === id));
}

export function forceOf(state: KnownState, side: Side): KnownState['forces'][number] {
  return state.forces[side === 'blue' ? 0 : 1] as Force;
}

const rosterOf = memoized((figures: Figure[], unit) =>
  figures.filter((figure) => figure.unit === unit && figure.fate === null),
);

/** A unit's figures that are still in play. */
export function membersOf(state: KnownState, unit: string): Figure[] {
  return rosterOf(state.figures, unit).slice();
}

export function figuresOf(state: KnownState, side: Side): Figure[] {
  return state.figures.filter((figure) => figure.side === side && figure.fate === null);
}

export function unitsOf(state: KnownState, side?: Side): Unit[] {
  return state.units.filter((unit) => unit.status === 'inPlay' && (!side || unit.side === side));
}

/** A side's figures that its enemy knows of. */
export function exposedFiguresOf(state: KnownState, side: Side): Figure[] {
  if (!state.units.some((unit) => unit.hidden)) return figuresOf(state, side);
  const hidden = new Set(idsOf(state.units.filter((unit) => unit.hidden)));
  return figuresOf(state, side).filter((figure) => !hidden.has(figure.unit));
}

/** Those who can take an objective, or deny it: not the hidden, the Panicked, or any of a Broken unit. */
export function groundHoldersOf(state: KnownState, side: Side): Figure[] {
  return exposedFiguresOf(state, side).filter(
    ({ morale, unit }) => morale !== 'panicked' && unitOf(state, unit).morale !== 'broken',
  );
}

export function leaderOf(state: KnownState, unit: Unit): Figure | undefined {
  return membersOf(state, unit.id).find(({ id }) => id === unit.leader);
}

export function pointsOf(unit: Unit): number {
  return unit.commandPoints ?? 0;
}

export function nameOf(state: KnownState, id: string): string {
  const { figures, units, formations, objectives } = state;
  for (const named of [figures, units, formations, objectives]) {
    const found = named.find((each) => each.id === id);
    if (found) return found.name;
  }
  // Weapons have ids of their own, which a unit may share.
  return state.tables.weapons.find((weapon) => weaponName(weapon.id) === id)?.name ?? id;
}

/** What to ask `nameOf` for a weapon's name. */
export function weaponName(id: string): string {
  return `weapon:${id}`;
}
