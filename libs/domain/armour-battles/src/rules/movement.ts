import { isRefusal, listed, totalOf, type Side } from '@sandtable/battle';
import { formatInches, inches } from '@sandtable/battlefield';
import type { Movement } from '../battlefield/battlefield';
import type { EventOf } from '../schemas/events';
import type { OrderOf } from '../schemas/orders';
import type { Attack } from '../schemas/state';
import type { Allowance } from '../schemas/terms';
import { activationOptions, actorFor, cannotMove } from './activation';
import { budgetOf, PIVOT_ONLY } from './allowance';
import { allowanceFor, FIXED_MOVE } from './command-groups';
import { unhide } from './hidden-units';
import type { Play, Ruling } from './play';
import { refuse } from './refusals';

export function move(play: Play, side: Side, order: OrderOf<'Move'>): Ruling {
  const actor = actorFor(play.state, side, order.unit);
  if (isRefusal(actor)) return actor;
  const allowance = order.pivot ? PIVOT_ONLY : (actor.activation.allowance ?? PIVOT_ONLY);
  const route = cannotMove(actor) ?? play.battlefield.route(play.state, actor.unit, order, allowance);
  if (isRefusal(route)) return route;
  const isPivot = route ? route.path.length === 0 : allowance.moves === 0;
  unhide(play, order.unit, 'moved');
  return play.emit({
    type: 'MoveDeclared',
    unit: order.unit,
    route,
    scooting: false,
    limit: route ? null : budgetOf(allowance),
    ...(isPivot && !actor.member.pivoted && { keepsMove: true }),
  });
}

function moved(
  play: Play,
  unit: string,
  manner: EventOf<'UnitMoved'>['manner'],
  movement: Movement,
): undefined {
  return play.emit({ type: 'UnitMoved', unit, manner, ...movement, rest: null });
}

export function withdraw(play: Play, side: Side, order: OrderOf<'Withdraw'>): Ruling {
  const actor = actorFor(play.state, side, order.unit);
  if (isRefusal(actor)) return actor;
  const stops =
    activationOptions(play.state, play.battlefield).find(({ unit }) => unit === order.unit)?.stops ?? [];
  const distance = order.distance ?? stops.at(-1);
  if (distance === undefined || stops.length === 0) {
    return refuse('not-disengaging', 'disengaging', `${actor.unit.name} has no withdrawal to make.`);
  }
  if (!stops.includes(distance)) {
    const message = `${actor.unit.name} can halt after ${listed(stops.map(formatInches), 'or')}, not ${formatInches(distance)}.`;
    return refuse('no-cover-to-halt-in', 'disengaging', message);
  }
  unhide(play, order.unit, 'moved');
  return moved(
    play,
    order.unit,
    'disengage',
    play.battlefield.withdrawal(play.state, play.unit(order.unit), distance),
  );
}

function rollOneMove(play: Play, id: string, purpose: string): Allowance {
  const unit = play.unit(id);
  const roll = play.roll(unit.side, purpose, 1);
  play.emit({ type: 'RetreatRolled', unit: id, roll });
  return allowanceFor([unit], 1, totalOf(roll));
}

export function breakOff(play: Play, id: string): void {
  const allowance = rollOneMove(play, id, 'Break-Off');
  const { distance, track } = play.battlefield.reversal(play.state, play.unit(id), allowance);
  moved(play, id, 'breakOff', { distance, track });
}

/** In its own pulse the unit can be fired at on the way; after opportunity fire nobody may answer it. */
export function scoot(play: Play, id: string, isExposed: boolean): void {
  const allowance = rollOneMove(play, id, 'Shoot and Scoot');
  const { distance, track, route } = play.battlefield.reversal(play.state, play.unit(id), allowance);
  if (isExposed)
    play.emit({ type: 'MoveDeclared', unit: id, route, scooting: true, limit: route ? null : distance });
  else moved(play, id, 'scoot', { distance, track });
}

/** Six inches, and a die for each 6 that the target did not match. */
export function forceBack(play: Play, attack: Attack, unmatchedSixes: number): void {
  const unit = play.unit(attack.target);
  const roll = play.roll(unit.side, 'Forced back', unmatchedSixes);
  play.emit({ type: 'RetreatRolled', unit: unit.id, roll });
  moved(
    play,
    unit.id,
    'forcedBack',
    play.battlefield.push(play.state, unit, attack, FIXED_MOVE + inches(totalOf(roll))),
  );
}
