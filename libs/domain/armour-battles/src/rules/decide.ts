import type { Dice, Refusal, Side } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { Event } from '../schemas/events';
import type { Order, OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import { endActivation, recover } from './activation';
import { adjustMission, callMission, cancelMission, endLogistics, maintainMissions } from './artillery';
import { defend } from './attacks';
import { activate, commitReserves, disengage } from './command-groups';
import { decisionsIn, STEP_WORDS, type Step } from './decision';
import { deploy } from './deployment';
import { fire } from './direct-fire';
import { declareSpotted } from './hidden-units';
import { move, withdraw } from './movement';
import { confirm, holdFire, opportunityFire } from './opportunity-fire';
import { Play, type Handler, type Ruling } from './play';
import { endPulse, playChain, restock } from './pulses';
import { rally, removeSuppression } from './rally';
import { refuse } from './refusals';
import { proceed } from './sequence';
import { setBonusPolicy, setStandingOrder } from './standing-orders';

/** For each order, the steps at which it can be given and the rule that carries it out. */
const ORDERS: { [Type in Order['type']]: [Step[] | 'anyTime', Handler<OrderOf<Type>>] } = {
  Deploy: [['deploy'], deploy],
  MaintainMissions: [['maintain'], maintainMissions],
  AdjustMission: [['logistics'], adjustMission],
  EndLogistics: [['logistics'], endLogistics],
  CancelMission: [['logistics', 'orders'], cancelMission],
  PlayChain: [['chain'], playChain],
  Activate: [['orders'], activate],
  CommitReserves: [['orders'], commitReserves],
  Disengage: [['orders'], disengage],
  Rally: [['orders'], rally],
  RemoveSuppression: [['orders'], removeSuppression],
  Restock: [['orders'], restock],
  CallMission: [['orders'], callMission],
  EndPulse: [['orders'], endPulse],
  Move: [['activation'], move],
  Fire: [['activation'], fire],
  Withdraw: [['activation'], withdraw],
  Recover: [['activation'], recover],
  EndActivation: [['activation'], endActivation],
  OpportunityFire: [['opportunity'], opportunityFire],
  HoldFire: [['opportunity'], holdFire],
  Confirm: [['confirm'], confirm],
  Defend: [['defend'], defend],
  SetStandingOrder: ['anyTime', setStandingOrder],
  SetBonusPolicy: ['anyTime', setBonusPolicy],
  DeclareSpotted: ['anyTime', declareSpotted],
};

function outOfTurn({ state, battlefield }: Play, side: Side, steps: Step[]): Ruling {
  const decisions = decisionsIn(state, battlefield);
  const own = decisions.find((decision) => decision.side === side);
  if (own && steps.includes(own.step)) return undefined;
  if (own)
    return refuse(
      'wrong-step',
      'command-pulses',
      `You cannot give that order now: you are to ${STEP_WORDS[own.step]}.`,
    );
  const [other] = decisions;
  return refuse(
    'not-your-decision',
    'command-pulses',
    other ? `It is for ${state.armies[other.side].name} to decide.` : 'The game is over.',
  );
}

export function decide(
  state: State,
  side: Side,
  order: Order,
  world: { dice: Dice; battlefield: Battlefield; witness?(event: Event): void },
): Event[] | Refusal {
  const [steps, handler] = ORDERS[order.type];
  const play = new Play(state, world.dice, world.battlefield, world.witness);
  const refusal =
    (steps === 'anyTime' ? undefined : outOfTurn(play, side, steps)) ??
    (handler as Handler<Order>)(play, side, order);
  if (refusal) return refusal;
  // A standing order applies from the next decision on; one that is already open stays open.
  if (steps !== 'anyTime') proceed(play);
  return play.events;
}
