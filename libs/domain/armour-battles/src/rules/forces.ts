import { opponentOf, type Refusal, type Side } from '@sandtable/battle';
import type { Battery, Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { SpecialRule } from '../schemas/terms';
import { refuse } from './refusals';

export function unitOf(state: State, id: string): Unit {
  const unit = state.units.find((each) => each.id === id);
  if (!unit) throw new Error(`There is no unit "${id}".`);
  return unit;
}

export function batteryOf(state: State, id: string): Battery {
  const battery = state.batteries.find((each) => each.id === id);
  if (!battery) throw new Error(`There is no battery "${id}".`);
  return battery;
}

export function missionsOf(state: State, side: Side): Battery[] {
  return state.batteries.filter((battery) => battery.side === side && battery.mission);
}

export function unitsOnTable(state: State, side: Side): Unit[] {
  return state.units.filter((unit) => unit.side === side && unit.status === 'onTable');
}

/** Hidden units count for nothing that their enemy does. */
export function knownEnemies(state: State, side: Side): Unit[] {
  return unitsOnTable(state, opponentOf(side)).filter((unit) => !unit.hidden);
}

export function has(unit: Unit, rule: SpecialRule): boolean {
  return unit.profile.special.includes(rule);
}

/** An enemy's id gets the same refusal as a made-up one, so that guessing finds no hidden unit. */
export function ownUnit(state: State, side: Side, id: string): Unit | Refusal {
  const unit = state.units.find((each) => each.id === id && each.side === side);
  if (!unit) return refuse('no-such-unit', 'command-groups', `You have no unit "${id}".`);
  return unit.status === 'dispersed'
    ? refuse('unit-dispersed', 'reaction-checks', `${unit.name} has been dispersed.`)
    : unit;
}

export function repeatedIn(ids: readonly string[]): Refusal | undefined {
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  return repeated === undefined
    ? undefined
    : refuse('listed-twice', 'command-groups', `"${repeated}" is listed twice.`);
}
