import { byId, unitsOf } from '../state/state';
import { continueAction } from './acting';
import { decideInitiative, endActivation, nextToActivate } from './activation';
import { hasAChoice } from './activation-orders';
import { brevetUnasked } from './breveting';
import { wait } from './command-points';
import { spot } from './hidden-units';
import type { Play } from './play';
import { driveOffFanatics, marchersOf, offerMarch, retreat } from './strategic-movement';
import { shakeIfWavering } from './unit-morale';
import { sidesLeft } from './victory';

function beginTurn(play: Play): void {
  play.emit({ type: 'TurnBegan', turn: play.state.turn + 1 });
  for (const { id } of unitsOf(play.state)) shakeIfWavering(play, id);
  for (const unit of unitsOf(play.state))
    if (unit.morale === 'broken' && !unit.retreated) retreat(play, unit);
  driveOffFanatics(play);
  spot(play);
}

function endTurn(play: Play): void {
  const { objectives, clouds, turn, lastTurn } = play.state;
  for (const { objective, side } of play.field.objectivesHeld()) {
    if (byId(objectives, objective).heldBy !== side) play.emit({ type: 'ObjectiveTaken', objective, side });
  }
  if (turn >= lastTurn) return play.emit({ type: 'BattleEnded' });
  for (const cloud of clouds) if (cloud.lastTurn <= turn) play.emit({ type: 'SmokeCleared', id: cloud.id });
  beginTurn(play);
}

// Each step below returns false when a player must decide.

function stepOfAgenda(play: Play): boolean {
  const task = play.agenda.at(-1);
  if (task?.type === 'ActionTask') return continueAction(play, task);
  if (task?.type !== 'BrevetTask' || !brevetUnasked(play, task.unit)) return false;
  play.drop(task);
  return true;
}

function stepOfDeployment(play: Play): boolean {
  const isReady = play.state.forces.every(({ deployed }) => deployed);
  if (isReady) beginTurn(play);
  return isReady;
}

function stepOfStrategicMovement(play: Play): boolean {
  const { marching } = play.state;
  if (marching && !marching.ended) {
    if (marchersOf(play.state).length > 0) return false;
    play.emit({ type: 'StrategicMovementEnded', side: marching.side });
  } else if (!offerMarch(play)) {
    decideInitiative(play, 'turn');
  }
  return true;
}

function stepOfOperations(play: Play): boolean {
  const { state } = play;
  // Who comes next shows who has the most CP.
  if (!state.activation && (state.options.hiddenCommandPoints || state.allowsHiding)) play.consultSecret();
  const units = state.activation ? [play.unit(state.activation.unit)] : nextToActivate(state);
  // A unit that has only changed its organisation keeps its CP, so ending it unasked would show that it has none.
  if (
    state.activation &&
    !state.activation.committed &&
    state.options.hiddenCommandPoints &&
    units[0]?.status === 'inPlay'
  )
    return false;
  if (units.some((unit) => hasAChoice(state, unit))) return false;
  if (state.activation) endActivation(play);
  else if (units[0]) wait(play, units[0].id, false);
  else endTurn(play);
  return true;
}

function step(play: Play): boolean {
  const { phase } = play.state;
  if (phase === 'over') return false;
  if (sidesLeft(play.state).length < 2) {
    play.agenda = [];
    play.emit({ type: 'BattleEnded' });
    return false;
  }
  if (play.agenda.length > 0) return stepOfAgenda(play);
  if (phase === 'deployment') return stepOfDeployment(play);
  return phase === 'strategicMovement' ? stepOfStrategicMovement(play) : stepOfOperations(play);
}

/** Runs the sequence of play until somebody has a decision to make. */
export function proceed(play: Play): void {
  while (step(play));
}
