import { opponentOf, SIDES, type Side } from '@sandtable/battle';
import type { Unit } from '../schemas/view';
import { figuresOf, pointsOf, unitsOf, type KnownState } from '../state/state';
import { loseUnspent } from './command-points';
import type { Play } from './play';
import { removeStragglers } from './stragglers';

function activeCombatants(state: KnownState, side: Side): number {
  const marched = new Set(state.units.filter((unit) => unit.marched).map(({ id }) => id));
  return figuresOf(state, side).filter(({ unit, morale }) => morale !== 'panicked' && !marched.has(unit))
    .length;
}

/** At the start of operations, and again after each interrupt. On a tie the holder keeps it. */
export function decideInitiative(play: Play, when: 'turn' | 'interrupt'): void {
  const { initiative } = play.state;
  const [blue = 0, red = 0] = SIDES.map((side) => activeCombatants(play.state, side));
  let side = blue === red ? initiative : blue > red ? 'blue' : 'red';
  if (when === 'interrupt' && side === initiative) return;

  const rolls = [];
  while (!side) {
    const pair = SIDES.map((each) =>
      play.dice.roll({ side: each, purpose: 'Initiative', die: 'd10', count: 1 }),
    );
    const [first = 0, second = 0] = pair.flatMap(({ faces }) => faces);
    if (first !== second) side = first > second ? 'blue' : 'red';
    rolls.push(...pair);
  }
  play.emit({ type: 'InitiativeDecided', side, seized: when === 'interrupt', blue, red, rolls });
}

/** The units with the most CP that have yet to be activated. Their owner chooses among them. */
export function nextToActivate(state: KnownState): Unit[] {
  const waiting = unitsOf(state).filter(({ activated }) => !activated);
  const most = Math.max(...waiting.map(pointsOf));
  const readiest = waiting.filter((unit) => pointsOf(unit) === most);
  const holder = state.initiative ?? 'blue';
  const side = readiest.some((unit) => unit.side === holder) ? holder : opponentOf(holder);
  return readiest.filter((unit) => unit.side === side);
}

export function endActivation(play: Play): void {
  const { activation } = play.state;
  if (!activation) return;
  if (activation.committed) loseUnspent(play, activation.unit);
  if (activation.acted) removeStragglers(play, activation.unit);
  play.emit({ type: 'ActivationEnded', unit: activation.unit });
}
