import type { Battlefield } from '../battlefield/battlefield';
import type { Figure, Unit } from '../schemas/view';
import { leaderOf, membersOf, type KnownState } from '../state/state';
import { commandDistance } from './chain-of-command';
import { removeFigure } from './injuries';
import type { Play } from './play';
import { settle } from './unit-morale';

/** Nobody straggles by fleeing, or because his leader has fled or fallen. */
function canStraggle(state: KnownState, unit: Unit): boolean {
  const leader = leaderOf(state, unit);
  return !!leader && unit.inCommand && leader.morale !== 'panicked' && unit.morale !== 'broken';
}

export function stragglersOf(state: KnownState, field: Battlefield, unit: Unit): Figure[] {
  const leader = leaderOf(state, unit);
  if (!leader || !canStraggle(state, unit)) return [];
  const followers = membersOf(state, unit.id).filter(({ morale }) => morale !== 'panicked');
  return field.outsideCommand(leader, followers, commandDistance(state, unit));
}

export function removeStragglers(play: Play, unit: string): void {
  const { stragglersOnlyAfterChange } = play.field.procedures;
  if (stragglersOnlyAfterChange && !play.state.spreadOut.includes(unit)) return;
  const isThorough =
    canStraggle(play.state, play.unit(unit)) &&
    play.members(unit).every(({ morale }) => morale !== 'panicked');
  const stragglers = stragglersOf(play.state, play.field, play.unit(unit));
  for (const figure of stragglers) removeFigure(play, figure, 'straggled');
  if (stragglersOnlyAfterChange && isThorough) play.emit({ type: 'RanksChecked', unit });
  if (stragglers.length > 0) settle(play, unit);
}
