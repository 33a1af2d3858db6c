import type { EventOf } from '../schemas/events';
import type { Unit } from '../schemas/view';
import { pointsOf } from '../state/state';
import type { Play } from './play';

type Reason = EventOf<'CommandPointsChanged'>['reason'];

export function changePoints(play: Play, unit: string, change: number, reason: Reason): void {
  if (change === 0) return;
  play.emit({
    type: 'CommandPointsChanged',
    unit,
    points: pointsOf(play.unit(unit)) + change,
    change,
    reason,
  });
}

/** A CP in reserve counts towards the limit. */
export function mostPoints(unit: Unit): number {
  return unit.commandRating - Number(unit.prepared);
}

export function loseReserve(play: Play, unit: string): void {
  if (play.unit(unit).prepared) play.emit({ type: 'ReserveLost', unit });
}

export function loseUnspent(play: Play, unit: string): void {
  changePoints(play, unit, -pointsOf(play.unit(unit)), 'lost');
}

export function loseEverything(play: Play, unit: string): void {
  loseUnspent(play, unit);
  loseReserve(play, unit);
}

export function beginActivation(play: Play, unit: string): void {
  if (!play.state.activation) play.emit({ type: 'ActivationBegan', unit });
}

/** A unit that does anything else is no longer lying in wait. */
export function spendOnAction(play: Play, unit: string): void {
  beginActivation(play, unit);
  loseReserve(play, unit);
  changePoints(play, unit, -1, 'action');
}

export function spendOnOrganisation(play: Play, unit: string, cost: number): void {
  beginActivation(play, unit);
  changePoints(play, unit, -cost, 'organisation');
}

export function wait(play: Play, id: string, wantsPoint: boolean): void {
  const unit = play.unit(id);
  const banked = wantsPoint && pointsOf(unit) < mostPoints(unit);
  play.emit({ type: 'UnitWaited', unit: id, banked });
  changePoints(play, id, Number(banked), 'banked');
}
