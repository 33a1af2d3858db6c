import { isRefusal, type Side } from '@sandtable/battle';
import type { OrderOf } from '../schemas/orders';
import type { Attack } from '../schemas/state';
import { actorFor, cannotFire, cannotScoot } from './activation';
import { knownEnemies } from './forces';
import { unhide } from './hidden-units';
import { bonusCost, cannotPay, pay } from './payment';
import type { Play, Ruling } from './play';
import { refuse } from './refusals';
import { breaksPriority } from './target-priority';

type Declaration = Omit<Attack, 'side' | 'ambush' | 'roll'>;

export function declareShot(play: Play, shot: Declaration): void {
  const { side, hidden, ambushing } = play.unit(shot.firer);
  unhide(play, shot.firer, 'fired');
  pay(play, side, bonusCost(shot), 'a shot');
  play.emit({ type: 'AttackDeclared', attack: { side, ambush: hidden || ambushing, roll: null, ...shot } });
}

export function fire(play: Play, side: Side, order: OrderOf<'Fire'>): Ruling {
  const { state, battlefield } = play;
  const actor = actorFor(state, side, order.unit);
  if (isRefusal(actor)) return actor;
  const { unit, member, activation } = actor;
  const target = knownEnemies(state, side).find(({ id }) => id === order.target);
  if (!target)
    return refuse(
      'no-such-target',
      'direct-fire',
      `You know of no enemy unit "${order.target}" on the table.`,
    );

  const aim =
    cannotFire(actor) ??
    (order.scoot ? cannotScoot(state, battlefield, unit, member) : undefined) ??
    cannotPay(state, side, bonusCost(order)) ??
    breaksPriority(state, battlefield, unit, target) ??
    battlefield.aim(state, unit, target);
  if (isRefusal(aim)) return aim;

  // A unit that stands and fires is answered in the same instant; one that has moved, pivoted or hidden gets its shot in first.
  const replies = member.moved || member.pivoted || unit.hidden ? 'afterwards' : 'simultaneous';
  const { wildDie, staffOrder, scoot } = order;
  declareShot(play, {
    firer: unit.id,
    target: target.id,
    kind: 'activation',
    aim,
    moves: activation.moves,
    wildDie,
    staffOrder,
    scoot,
    replies,
  });
  return replies === 'simultaneous' ? play.emit({ type: 'FireDrawn', unit: unit.id }) : undefined;
}
