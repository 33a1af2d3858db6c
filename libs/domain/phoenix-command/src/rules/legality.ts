import { listed } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import { battlefieldOf } from '../battlefield/battlefield-for';
import type { Order, OrderOf } from '../schemas/orders';
import type { Prompt } from '../schemas/prompts';
import type { View } from '../schemas/view';
import { nameOf, unitOf, unitsOf } from '../state/state';
import { objectionToActions } from './actions';
import { ACTIVATION_ORDERS, objectionToKindOfOrder, type ActivationOrder } from './activation-orders';
import { objectionToDeployment } from './deployment';
import { objectionToInterrupt } from './interrupts/objections';
import { objectionToConsolidation, objectionToDetachment } from './organisation';
import { objectionToRally } from './rallying';
import { refuse, type Objection, type Section } from './refusals';
import { objectionToReorganisation } from './reorganisation';
import { objectionToMarch } from './strategic-movement';

const ANSWERS: Record<Prompt['type'], { orders: readonly Order['type'][]; section: Section }> = {
  DeployPrompt: { orders: ['Deploy'], section: 'deployment' },
  StrategicMovementPrompt: {
    orders: ['MoveStrategically', 'EndStrategicMovement'],
    section: 'strategic-movement',
  },
  ActivationPrompt: { orders: ACTIVATION_ORDERS, section: 'operations' },
  InterruptPrompt: { orders: ['Interrupt', 'HoldFire', 'DeclineInterrupt'], section: 'interrupts' },
  TakeCoverPrompt: { orders: ['TakeCover', 'StandFast'], section: 'taking-cover' },
  MeleePrompt: { orders: ['AnswerMelee'], section: 'melee' },
  BrevetPrompt: { orders: ['Brevet'], section: 'breveting' },
  StandingOrdersPrompt: { orders: ['SetStandingOrder'], section: 'standing-orders' },
  ConfirmActionPrompt: { orders: ['ConfirmAction'], section: 'real-tables' },
  CallInterruptPrompt: { orders: ['CallInterrupt'], section: 'real-tables' },
  RevealPrompt: { orders: ['RevealUnit'], section: 'real-tables' },
};

function outOfTurn(prompts: Prompt[], order: Order): Objection {
  const section = Object.values(ANSWERS).find(({ orders }) => orders.includes(order.type))?.section;
  const due = prompts.find(({ required }) => required);
  return due
    ? refuse('not-now', section ?? 'the-turn', `That order cannot be given now. You must ${due.text}.`)
    : refuse(
        'not-your-decision',
        section ?? 'the-turn',
        'That order cannot be given now: it is not your decision.',
      );
}

function objectionToUnit(view: View, prompt: Prompt, id: string): Objection {
  const open =
    'choices' in prompt
      ? prompt.choices.map(({ unit }) => unit)
      : 'units' in prompt
        ? prompt.units
        : 'unit' in prompt
          ? [prompt.unit]
          : [];
  if (open.includes(id)) return undefined;
  const { section } = ANSWERS[prompt.type];
  const unit = unitsOf(view, prompt.seat).find((each) => each.id === id);
  if (!unit) return refuse('no-such-unit', section, `You have no unit "${id}" in play.`);
  const names = listed(
    open.map((each) => nameOf(view, each)),
    'or',
  );
  return refuse('not-that-unit', section, `${unit.name} cannot take that order now; only ${names} can.`);
}

function objectionToActivation(view: View, field: Battlefield, order: ActivationOrder): Objection {
  const unit = unitOf(view, order.unit);
  const objection = objectionToKindOfOrder(view, unit, order.type);
  if (objection) return objection;
  switch (order.type) {
    case 'Act':
      return objectionToActions(view, field, unit, order.actions);
    case 'Consolidate':
      return objectionToConsolidation(view, field, order);
    case 'Detach':
      return objectionToDetachment(view, order);
    case 'Reorganise':
      return objectionToReorganisation(view, field, order);
    case 'SteadyUnit':
    case 'RallyShaken':
    case 'RallyPanicked':
    case 'ForceRally':
      return objectionToRally(view, field, order);
    default:
      return undefined;
  }
}

export function objectionToTrigger({
  when,
  within,
  killZone,
}: Omit<OrderOf<'SetStandingOrder'>, 'type' | 'unit' | 'killZone'> & { killZone?: unknown[] }): Objection {
  const wrong = (message: string): Objection =>
    refuse('malformed-standing-order', 'standing-orders', message);
  if ((when === 'within') !== (within !== undefined))
    return wrong('Give a range with "within", and only then.');
  const isDrawn = when === 'killZone' ? (killZone?.length ?? 0) >= 3 : !killZone?.length;
  return isDrawn ? undefined : wrong('Give three or more corners with "killZone", and only then.');
}

function objectionToDetails(view: View, field: Battlefield, prompt: Prompt, order: Order): Objection {
  if (prompt.type === 'ActivationPrompt') return objectionToActivation(view, field, order as ActivationOrder);
  if (order.type === 'Deploy') return objectionToDeployment(view, field, prompt.seat, order);
  if (order.type === 'SetStandingOrder') return objectionToTrigger(order);
  if (order.type === 'MoveStrategically') return objectionToMarch(view, field, order);
  if (prompt.type === 'InterruptPrompt') {
    if (order.type === 'Interrupt') return objectionToInterrupt(view, field, prompt, order.actions);
    if (order.type === 'HoldFire' && prompt.nervous.length > 0) {
      return refuse(
        'already-firing',
        'holding-fire',
        'Somebody has opened fire: the rest join in now or not at all.',
      );
    }
  }
  if (prompt.type === 'MeleePrompt' && order.type === 'AnswerMelee') {
    const stranger = order.escaping?.find((id) => !prompt.attacks.some(({ defender }) => defender === id));
    if (stranger) return refuse('not-attacked', 'melee', `"${stranger}" is not being attacked.`);
  }
  if (prompt.type === 'BrevetPrompt' && order.type === 'Brevet' && !prompt.figures.includes(order.figure)) {
    return refuse(
      'no-such-figure',
      'breveting',
      `"${order.figure}" cannot lead ${nameOf(view, prompt.unit)}.`,
    );
  }
  return undefined;
}

/**
 * Why a side's order is illegal, if it is. It has only that side's view and prompts to go on, so a refusal
 * cannot give a secret away, and an interface or a bot gets the very answer that the referee will.
 */
export function refusalOf(
  view: View,
  prompts: Prompt[],
  order: Order,
  field = battlefieldOf(view),
): Objection {
  const prompt = prompts.find(({ type }) => ANSWERS[type].orders.includes(order.type));
  if (!prompt) return outOfTurn(prompts, order);
  return (
    ('unit' in order ? objectionToUnit(view, prompt, order.unit) : undefined) ??
    objectionToDetails(view, field, prompt, order)
  );
}
