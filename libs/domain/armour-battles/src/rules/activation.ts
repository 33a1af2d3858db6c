import { isRefusal, type Refusal, type Side } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { UnitOptions } from '../schemas/prompts';
import type { Activation, Member, State } from '../schemas/state';
import { cannotBackAway } from './command-groups';
import { has, ownUnit, unitOf } from './forces';
import { bonusCost, bonusOpenTo, cannotPay, pay } from './payment';
import type { Play, Ruling } from './play';
import { refuse } from './refusals';
import { legalTargets } from './target-priority';

export interface Actor {
  unit: Unit;
  member: Member;
  activation: Activation;
}

export function actorFor(state: State, side: Side, id: string): Actor | Refusal {
  const unit = ownUnit(state, side, id);
  if (isRefusal(unit)) return unit;
  const { activation } = state;
  const member = activation?.members.find((each) => each.unit === id);
  if (activation && member) return { unit, member, activation };
  return refuse('not-in-group', 'command-groups', `${unit.name} is not in the active Command Group.`);
}

export function cannotMove({ unit, member, activation }: Actor): Ruling {
  if (activation.order === 'disengage')
    return refuse('disengaging', 'disengaging', `${unit.name} is disengaging, and cannot manoeuvre.`);
  if (member.moved) return refuse('already-moved', 'moving', `${unit.name} has made its move.`);
  if (member.pivoted && activation.moves === 0)
    return refuse('already-moved', 'moving', `${unit.name} has pivoted, and was given no move.`);
  return member.pinned
    ? refuse('pinned', 'suppression', `${unit.name} was suppressed in this activation, and moves no further.`)
    : undefined;
}

export function cannotShoot(unit: Unit): Ruling {
  if (unit.suppressed)
    return refuse('suppressed', 'suppression', `${unit.name} is suppressed, and cannot fire.`);
  return unit.fired
    ? refuse('fire-marker', 'direct-fire', `${unit.name} has a fire marker, and cannot fire again this turn.`)
    : undefined;
}

export function cannotFire({ unit, activation }: Actor): Ruling {
  if (activation.order === 'disengage')
    return refuse('disengaging', 'disengaging', `${unit.name} is disengaging, and cannot fire.`);
  return cannotShoot(unit);
}

export function cannotScoot(state: State, battlefield: Battlefield, unit: Unit, member?: Member): Ruling {
  if (!has(unit, 'shootAndScoot'))
    return refuse('cannot-scoot', 'special-rules', `${unit.name} does not have Shoot and Scoot.`);
  if (!member?.moved && !member?.pinned) return cannotBackAway(state, battlefield, unit);
  return refuse(
    'cannot-scoot',
    'special-rules',
    `${unit.name} can only Shoot and Scoot if it has not moved or been stopped.`,
  );
}

function cannotRecover({ unit, member }: Actor): Ruling {
  if (member.pinned && unit.suppressed) return undefined;
  return refuse('not-pinned', 'suppression', `${unit.name} has no suppression from this activation.`);
}

function optionsOf(state: State, battlefield: Battlefield, actor: Actor): UnitOptions {
  const { unit, member, activation } = actor;
  const { wildDie, staffOrder } = bonusOpenTo(state, unit.side);
  const { allowance } = activation;
  const canMove = !cannotMove(actor);
  const targets = cannotFire(actor)
    ? []
    : legalTargets(state, battlefield, unit).map(({ target }) => target.id);
  const mustWithdraw = activation.order === 'disengage' && !member.moved && allowance;
  return {
    unit: unit.id,
    canMove,
    canPivot: canMove && !member.pivoted,
    targets,
    allowance: canMove ? allowance : null,
    canScoot: targets.length > 0 && !cannotScoot(state, battlefield, unit, member),
    canRecover: (wildDie || staffOrder) && !cannotRecover(actor),
    stops: mustWithdraw ? battlefield.withdrawalStops(state, unit, allowance) : [],
  };
}

function actorsIn(state: State): Actor[] {
  const { activation } = state;
  if (!activation) return [];
  return activation.members
    .map((member) => ({ member, activation, unit: unitOf(state, member.unit) }))
    .filter(({ unit }) => unit.status === 'onTable');
}

export function hasMoveLeft(state: State): boolean {
  return actorsIn(state).some((actor) => !cannotMove(actor));
}

/** The units of the active group that still have something to do. */
export function activationOptions(state: State, battlefield: Battlefield): UnitOptions[] {
  return actorsIn(state)
    .map((actor) => optionsOf(state, battlefield, actor))
    .filter(
      ({ canMove, targets, canRecover, stops }) => canMove || canRecover || targets.length + stops.length > 0,
    );
}

export function recover(play: Play, side: Side, order: OrderOf<'Recover'>): Ruling {
  const actor = actorFor(play.state, side, order.unit);
  if (isRefusal(actor)) return actor;
  const cost = bonusCost({ wildDie: order.using === 'wildDie', staffOrder: order.using === 'staffOrder' });
  const refusal = cannotRecover(actor) ?? cannotPay(play.state, side, cost);
  if (refusal) return refusal;
  pay(play, side, cost, 'removing suppression');
  return play.emit({ type: 'SuppressionRemoved', unit: order.unit });
}

export function endActivation(play: Play, side: Side): Ruling {
  const { state, battlefield } = play;
  const options = activationOptions(state, battlefield);
  const lingering = options.find(({ stops }) => stops.length > 0);
  if (lingering)
    return refuse('must-withdraw', 'disengaging', `${play.unit(lingering.unit).name} has yet to withdraw.`);
  const hadShot = ({ unit, targets }: UnitOptions): boolean =>
    targets.length > 0 &&
    legalTargets(state, battlefield, play.unit(unit)).some(
      ({ range }) => range !== null && range <= play.unit(unit).profile.longRange,
    );
  return play.emit({
    type: 'ActivationEnded',
    side,
    unfired: options.filter(hadShot).map(({ unit }) => unit),
  });
}
