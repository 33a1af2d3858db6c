import { bySide, idsOf, type Side } from '@sandtable/battle';
import type { Table } from '@sandtable/battlefield';
import type { Army, Battery, Unit } from '../schemas/forces';
import type { Exposure, Ground, Member, Pulse, State } from '../schemas/state';
import { changedState, copyOfUnit } from './copies';

type Change<T> = Partial<T> | ((before: T) => Partial<T>);

export function changed<T extends object>(before: T, change: Change<T>, copy: T = { ...before }): T {
  return Object.assign(copy, typeof change === 'function' ? change(before) : change);
}

export function withUnits(state: State, which: readonly string[] | 'all', change: Change<Unit>): State {
  return changedState(state, {
    units: state.units.map((unit) =>
      which === 'all' || which.includes(unit.id) ? changed(unit, change, copyOfUnit(unit)) : unit,
    ),
  });
}

/** Lowers a flag that few units have, and copies no other unit. */
export function withNoUnit(state: State, flag: 'ambushing' | 'activated'): State {
  const flagged = state.units.filter((unit) => unit[flag]);
  return flagged.length > 0 ? withUnits(state, idsOf(flagged), { [flag]: false }) : state;
}

export function withArmy(state: State, side: Side, change: Change<Army>): State {
  return changedState(state, {
    armies: bySide((each) => (each === side ? changed(state.armies[each], change) : state.armies[each])),
  });
}

export function withArmies(state: State, change: (army: Army, side: Side) => Partial<Army>): State {
  const armies = bySide((side) => changed(state.armies[side], (army) => change(army, side)));
  return changedState(state, { armies });
}

export function withBattery(state: State, id: string, change: Change<Battery>): State {
  return changedState(state, {
    batteries: state.batteries.map((battery) => (battery.id === id ? changed(battery, change) : battery)),
  });
}

export function withPulse(state: State, change: Change<Pulse>): State {
  return changedState(state, { pulse: state.pulse && changed(state.pulse, change) });
}

export function withExposure(state: State, change: Change<Exposure>): State {
  return changedState(state, { exposure: state.exposure && changed(state.exposure, change) });
}

export function withMember(state: State, id: string, change: Partial<Member>): State {
  const { activation } = state;
  const members =
    activation?.members.map((member) => (member.unit === id ? changed(member, change) : member)) ?? [];
  return changedState(state, { activation: activation && changed(activation, { members }) });
}

export function withGround(state: State, change: Change<Ground>): State {
  return state.ground ? changedState(state, { ground: changed(state.ground, change) }) : state;
}

export function withTable(state: State, change: (table: Table) => Table): State {
  return withGround(state, ({ table }) => ({ table: change(table) }));
}

/** Takes one die out for each of `faces`. */
export function without(dice: readonly number[], faces: readonly number[]): number[] {
  return faces.reduce((left, face) => left.toSpliced(left.indexOf(face), 1), [...dice]);
}
