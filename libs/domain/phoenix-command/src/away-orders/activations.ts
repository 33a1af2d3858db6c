// Every threshold here is a house value.
import type { AwayChoice, Matter } from '@sandtable/battle';
import { distance } from '@sandtable/battlefield';
import { enemiesOf } from '../bot/plans';
import { markedIn, placeOf } from '../bot/tactical/mission';
import { bestVolley } from '../bot/tactical/shooting';
import { isWellLed, openOrders } from '../rules/activation-orders';
import { mostPoints } from '../rules/command-points';
import { panickedIn, shakenIn } from '../rules/rallying';
import type { PhoenixCommand } from '../ruleset';
import type { Order } from '../schemas/orders';
import type { Prompt } from '../schemas/prompts';
import type { Unit, View } from '../schemas/view';
import { membersOf, pointsOf, unitOf } from '../state/state';

/** In expected hits: a volley that is worth waking a player for, with one CP and with more. */
const VOLLEY_FOR_ONE = 1.8;
const VOLLEY_FOR_MORE = 0.8;
/** In so many turns at the end, a player is asked about every unit that has CP. */
const CLOSING_TURNS = 2;

function hasGoodVolley(view: View, unit: Unit): boolean {
  const points = pointsOf(unit);
  if (points === 0) return false;
  const { worth } = bestVolley(view, membersOf(view, unit.id), enemiesOf(view, unit.id), 'disciplinedFire');
  return worth >= (points > 1 ? VOLLEY_FOR_MORE : VOLLEY_FOR_ONE);
}

/** Nothing calls for its CP now. */
function isQuiet(view: View, unit: Unit): boolean {
  if (pointsOf(unit) === 0) return true;
  const isSound =
    isWellLed(view, unit) && shakenIn(view, unit.id).length + panickedIn(view, unit.id).length === 0;
  return isSound && view.turn <= view.lastTurn - CLOSING_TURNS && !hasGoodVolley(view, unit);
}

/** The first of the units next to go for which there is an order. An activation that has begun is left to its player. */
function forNextUnit(
  orderFor: (view: View, unit: Unit) => Order | undefined,
): AwayChoice<PhoenixCommand>['answers'] {
  return function* (view, prompt) {
    if (prompt.type !== 'ActivationPrompt' || prompt.begun) return;
    for (const choice of prompt.choices) {
      const order = orderFor(view, unitOf(view, choice.unit));
      if (order) yield order;
    }
  };
}

function bankingUpTo(wanted: number): AwayChoice<PhoenixCommand>['answers'] {
  return forNextUnit((view, unit) =>
    pointsOf(unit) < Math.min(wanted, mostPoints(unit)) && isQuiet(view, unit)
      ? { type: 'Accumulate', unit: unit.id }
      : undefined,
  );
}

/** With more than one CP, its player has the rest to spend. */
function rallyWithOnlyPoint(view: View, unit: Unit): Order | undefined {
  if (pointsOf(unit) !== 1) return undefined;
  const open = openOrders(view, unit);
  if (!isWellLed(view, unit)) {
    const type = (['SelfRally', 'TakeCommand', 'SteadyUnit'] as const).find((each) => open.includes(each));
    return type && { type, unit: unit.id };
  }
  if (view.turn === view.lastTurn || hasGoodVolley(view, unit)) return undefined;
  if (shakenIn(view, unit.id).length > 0) return { type: 'RallyShaken', unit: unit.id };
  const [panicked] = panickedIn(view, unit.id);
  return panicked && { type: 'RallyPanicked', unit: unit.id, figure: panicked.id };
}

/** It has no CP to lose, and ground to cover. */
function isWorthMarching(view: View, unit: Unit): boolean {
  const distances = markedIn(view).map(({ at }) => distance(placeOf(view, unit), at));
  return pointsOf(unit) === 0 && Math.min(...distances) > view.strategicMove;
}

function skipMarches(view: View, prompt: Prompt, unless: (view: View, unit: Unit) => boolean): Order[] {
  if (prompt.type !== 'StrategicMovementPrompt') return [];
  return prompt.units.some((id) => unless(view, unitOf(view, id))) ? [] : [{ type: 'EndStrategicMovement' }];
}

const WAKES = 'You are asked sooner if it has a good volley or needs rallying, and in the last two turns.';

export const activations: Matter<PhoenixCommand>[] = [
  {
    id: 'rallies',
    name: 'Rallies',
    choices: [
      {
        id: 'withOnlyPoint',
        name: 'Rally with a single CP',
        effect:
          'A unit with just 1 CP spends it to take command, steady or rally. You are asked if it has a good volley instead.',
        answers: forNextUnit(rallyWithOnlyPoint),
      },
    ],
  },
  {
    id: 'banking',
    name: 'Banking CP',
    choices: [
      {
        id: 'one',
        name: 'Bank only the first CP',
        effect: 'A unit with no CP banks one, since it can do nothing else.',
        answers: bankingUpTo(1),
      },
      {
        id: 'two',
        name: 'Bank up to 2 CP',
        effect: `A unit saves up 2 CP. ${WAKES}`,
        answers: bankingUpTo(2),
      },
      {
        id: 'three',
        name: 'Bank up to 3 CP',
        effect: `A unit saves up 3 CP, or all that it can hold. ${WAKES}`,
        answers: bankingUpTo(3),
      },
    ],
  },
  {
    id: 'marches',
    name: 'Marches',
    choices: [
      {
        id: 'whenFar',
        name: 'Ask only when far from the objectives',
        effect:
          'Nobody marches. You are asked if a unit with no CP to lose is more than a march from every objective.',
        answers: (view, prompt) => skipMarches(view, prompt, isWorthMarching),
      },
      {
        id: 'never',
        name: 'Never',
        effect: 'Nobody marches.',
        answers: (view, prompt) => skipMarches(view, prompt, () => false),
      },
    ],
  },
];
