import type { Morale } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import type { State } from '../state/state';
import { closeRanks } from './breveting';
import { loseReserve } from './command-points';
import { spot } from './hidden-units';
import { flee, rout } from './panic';
import type { Play } from './play';

/** Half, rounded up: two of four, and three of five. */
export function majorityOf(count: number): number {
  return Math.ceil(count / 2);
}

function mostAre(figures: Figure[], states: Morale[]): boolean {
  return figures.filter(({ morale }) => states.includes(morale)).length >= majorityOf(figures.length);
}

export function shakeIfWavering(play: Play, unit: string): void {
  if (play.unit(unit).morale === 'bold' && mostAre(play.members(unit), ['shaken', 'panicked'])) {
    play.emit({ type: 'UnitMoraleChanged', unit, morale: 'shaken', reason: 'figures' });
  }
}

export function breakUnit(play: Play, unit: string, reason: 'figures' | 'mutiny'): void {
  play.emit({ type: 'UnitMoraleChanged', unit, morale: 'broken', reason });
  loseReserve(play, unit);
  rout(play, unit);
}

/** Works out what becomes of a unit whose figures have fallen, changed or just panicked. */
export function settle(play: Play, id: string, justPanicked: string[] = []): void {
  if (!closeRanks(play, id)) return;
  const { morale, steadied } = play.unit(id);
  const members = play.members(id);
  if (morale !== 'broken' && !steadied && mostAre(members, ['panicked'])) {
    breakUnit(play, id, 'figures');
  } else {
    shakeIfWavering(play, id);
    const fleeing = members.filter((figure) => justPanicked.includes(figure.id));
    if (fleeing.length > 0) flee(play, id, fleeing);
  }
  if (play.members(id).length < members.length) settle(play, id);
}

/** Morale waits until a whole attack is over, and then reckons with all that it did. */
export function aftermath(play: Play, before: State): void {
  const harmed = play.state.figures.filter((figure, index) => {
    const was = before.figures[index];
    return figure.morale !== was?.morale || figure.fate !== was.fate;
  });
  const panicked = harmed.filter(({ morale }) => morale === 'panicked').map(({ id }) => id);
  for (const unit of new Set(harmed.map((figure) => figure.unit))) settle(play, unit, panicked);
  if (harmed.length > 0) spot(play);
}
