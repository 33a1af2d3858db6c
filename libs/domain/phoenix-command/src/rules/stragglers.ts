import type { Battlefield } from '../battlefield/battlefield';
import type { Figure, Unit } from '../schemas/view';
import { leaderOf, membersOf, type Scene } from '../state/state';
import { commandDistance } from './chain-of-command';
import { removeFigure } from './injuries';
import type { Play } from './play';
import { settle } from './unit-morale';

/** Nobody straggles by fleeing, or because his leader has fled or fallen. */
function canStraggle(scene: Scene, unit: Unit): boolean {
  const leader = leaderOf(scene, unit);
  return !!leader && unit.inCommand && leader.morale !== 'panicked' && unit.morale !== 'broken';
}

export function stragglersOf(scene: Scene, field: Battlefield, unit: Unit): Figure[] {
  const leader = leaderOf(scene, unit);
  if (!leader || !canStraggle(scene, unit)) return [];
  const followers = membersOf(scene, unit.id).filter(({ morale }) => morale !== 'panicked');
  return field.outsideCommand(leader, followers, commandDistance(scene, unit));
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
