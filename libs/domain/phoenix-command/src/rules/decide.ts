import type { Dice, OfType, Refusal, Side } from '@sandtable/battle';
import type { BattlefieldFor } from '../battlefield/battlefield';
import { view } from '../fog-of-war/view';
import type { Event } from '../schemas/events';
import type { Order } from '../schemas/orders';
import type { Task } from '../schemas/tasks';
import type { State } from '../state/state';
import { act, prepareInterrupt } from './acting';
import { endActivation } from './activation';
import { wait } from './command-points';
import { deploy } from './deployment';
import { revealUnit } from './hidden-units';
import { callInterrupt, holdFire } from './interrupts/holding-fire';
import { answerOffer } from './interrupts/opening-fire';
import { takeCover } from './interrupts/resolving';
import { refusalOf } from './legality';
import { fightMelee } from './melee';
import { consolidate, detach } from './organisation';
import { Play } from './play';
import { prompts } from './prompts';
import { abandon, rally } from './rallying';
import { reorganise } from './reorganisation';
import { proceed } from './sequence';
import { removeStragglers } from './stragglers';
import { march } from './strategic-movement';

/** The task that an order answers. Its prompt has already vouched for its type. */
function current<Type extends Task['type']>(play: Play): OfType<Task, Type> {
  return play.agenda.at(-1) as OfType<Task, Type>;
}

function carryOut(play: Play, side: Side, order: Order): void {
  switch (order.type) {
    case 'Deploy':
      return deploy(play, side, order);
    case 'SetStandingOrder': {
      const { unit, when, within = null, killZone = [] } = order;
      return play.emit({ type: 'StandingOrderSet', unit, order: { when, within, killZone } });
    }
    case 'MoveStrategically':
      return march(play, order);
    case 'EndStrategicMovement':
      return play.emit({ type: 'StrategicMovementEnded', side });

    case 'Accumulate':
    case 'Pass':
      return wait(play, order.unit, order.type === 'Accumulate');
    case 'Act':
      return act(play, order);
    case 'PrepareInterrupt':
      return prepareInterrupt(play, order.unit);
    case 'EndActivation':
      return endActivation(play);
    case 'TakeCommand':
    case 'SelfRally':
    case 'SteadyUnit':
    case 'RallyShaken':
    case 'RallyPanicked':
    case 'ForceRally':
      return rally(play, order);
    case 'Abandon':
      return abandon(play, order.unit);
    case 'Consolidate':
      return consolidate(play, order);
    case 'Detach':
      return detach(play, order);
    case 'Reorganise':
      return reorganise(play, order);

    case 'Interrupt':
      return answerOffer(play, current<'InterruptTask'>(play), order.actions);
    case 'DeclineInterrupt':
      return answerOffer(play, current<'InterruptTask'>(play), []);
    case 'HoldFire':
      return holdFire(play, current<'InterruptTask'>(play), order.distance);
    case 'TakeCover':
      play.agenda.pop();
      return takeCover(play, order.unit);
    case 'StandFast':
      play.agenda.pop();
      play.emit({ type: 'StoodFast', unit: order.unit });
      return removeStragglers(play, order.unit);
    case 'AnswerMelee': {
      const { attacks } = current<'MeleeTask'>(play);
      play.agenda.pop();
      return fightMelee(play, attacks, order.escaping ?? []);
    }
    case 'Brevet':
      play.agenda.pop();
      return play.emit({ type: 'LeaderBrevetted', unit: order.unit, figure: order.figure });

    case 'ConfirmAction':
      current<'ActionTask'>(play).open = false;
      return;
    case 'CallInterrupt':
      return callInterrupt(play, current<'ActionTask'>(play), order.unit);
    case 'RevealUnit':
      return revealUnit(play, order.unit, 'spotted');
  }
}

export function decide(
  state: State,
  side: Side,
  order: Order,
  { dice, battlefield, witness }: { dice: Dice; battlefield: BattlefieldFor; witness?(event: Event): void },
): Event[] | Refusal {
  const known = view(state, side);
  const open = prompts(state).filter(({ seat }) => seat === side);
  const refusal = refusalOf(known, open, order, battlefield(known));
  if (refusal) return refusal;

  const play = new Play(state, dice, battlefield, witness);
  // A standing order is secret, so setting one must not move the battle on.
  if (order.type === 'SetStandingOrder') {
    carryOut(play, side, order);
    return play.finish();
  }
  // An action that goes on shows where it was heading, and one that waits shows who lay in wait for it.
  if (play.agenda.length > 0) play.consultSecret();
  carryOut(play, side, order);
  proceed(play);
  if (play.agenda.length > 0) play.consultSecret();
  return play.finish();
}
