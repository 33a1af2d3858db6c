import { idsOf, keyedStream } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import { objectionToKind } from '../rules/actions';
import type { ActivationOrder } from '../rules/activation-orders';
import { refusalOf } from '../rules/legality';
import { consolidationsFor, detachablesOf } from '../rules/organisation';
import { chargesOf, panickedIn, shakenIn } from '../rules/rallying';
import { reorganisationsFor } from '../rules/reorganisation';
import type { Action, Order } from '../schemas/orders';
import type { Prompt, PromptOf } from '../schemas/prompts';
import type { Formation, Unit, View } from '../schemas/view';
import { byId, membersOf, unitOf } from '../state/state';
import { moveInFormation } from './formation';
import { hideAtRandom, hidingPlaces } from './hiding-places';
import { advanceFiring, bombard, charge, enemiesOf, goalFor, screen, suppress, volleyAt } from './plans';

/** Each way to hide is checked against the rules, so a large force gets fewer. */
const UNITS_HIDDEN_IN_ALL = 36;

/** Finding paths is slow, so one unit is planned for at a time, and each has its turn at being first. */
function inRotation<Item>(view: View, items: Item[]): Item[] {
  const first = view.turn % items.length;
  return items.slice(first, first + 1);
}

function plansFor(view: View, unit: string): Action[][] {
  if (!view.table) return [volleyAt(view, unit, enemiesOf(view, unit))].filter(({ length }) => length > 0);
  const goal = goalFor(view, unit);
  const volley = volleyAt(view, unit, enemiesOf(view, unit));
  const running = moveInFormation(view, unit, goal, 'doubleTime');
  const standing = membersOf(view, unit).filter(
    (figure) => !figure.prone && !objectionToKind(view, figure, 'move'),
  );
  const lyingDown = standing.map(({ id }): Action => ({ figure: id, kind: 'move', prone: true }));
  const underFire = volley.length > 0 ? [view.turn % 2 ? screen(view, unit, goal) : lyingDown] : [];
  return [
    advanceFiring(view, unit, goal),
    running.map((move): Action => ({ kind: 'doubleTime', ...move })),
    volley,
    bombard(view, unit),
    charge(view, unit),
    ...underFire,
    ...(view.turn % 3 === 0 ? [suppress(view, unit, goal)] : []),
  ].filter((actions) => actions.length > 0);
}

/** Bringing in a sub-unit from elsewhere, or folding one fireteam into another. */
function reorganisations(view: View, unit: string): Order[] {
  const parentOf = (id: string): string | null =>
    byId<Unit | Formation>([...view.units, ...view.formations], id).parent;
  return reorganisationsFor(view, unitOf(view, unit)).flatMap(({ into, parts }) => {
    const [kept, folded] = parts.filter((part) => parentOf(part) === into.id);
    const stranger = parts.find((part) => part !== unit && parentOf(part) !== into.id);
    return [
      ...(stranger ? [{ id: stranger }] : []),
      ...(kept && folded ? [{ id: kept, figures: idsOf(membersOf(view, folded)) }] : []),
    ].map((part) => ({ type: 'Reorganise', unit, into: into.id, parts: [part] }));
  });
}

function ordersOfKind(view: View, unit: string, type: ActivationOrder['type']): Order[] {
  const charges = (): string[] => idsOf(chargesOf(view, unitOf(view, unit)));
  switch (type) {
    case 'Act':
      return plansFor(view, unit).map((actions) => ({ type, unit, actions }));
    case 'SteadyUnit':
    case 'RallyShaken':
      return charges().map((subordinate) => ({ type, unit, subordinate }));
    case 'RallyPanicked':
      return charges().flatMap((id) =>
        panickedIn(view, id).map((figure) => ({ type, unit, figure: figure.id })),
      );
    case 'ForceRally':
      return shakenIn(view, unit)
        .slice(0, 1)
        .map(({ id }) => ({ type, unit, victim: id }));
    case 'Consolidate':
      return consolidationsFor(view, unitOf(view, unit)).map(({ units }) => ({
        type,
        unit,
        units: idsOf(units),
      }));
    case 'Detach':
      return detachablesOf(view, unitOf(view, unit)).map((part) => ({ type, unit, parts: [part] }));
    case 'Reorganise':
      return reorganisations(view, unit);
    default:
      return [{ type, unit }];
  }
}

function activations(view: View, { choices }: PromptOf<'ActivationPrompt'>): Order[] {
  return inRotation(view, choices).flatMap(({ unit, orders, commandPoints }) => {
    // Passing when a CP could be had for nothing would only slow a random game down.
    const kinds = orders.filter(
      (type) => type !== 'Pass' || commandPoints > 1 || !orders.includes('Accumulate'),
    );
    return (kinds as ActivationOrder['type'][]).flatMap((type) => ordersOfKind(view, unit, type));
  });
}

function interrupts(
  view: View,
  { unit, against, raggedOnly, nervous }: PromptOf<'InterruptPrompt'>,
): Order[] {
  const actions = volleyAt(view, unit, membersOf(view, against), raggedOnly).filter(
    ({ figure }) => !nervous.includes(figure),
  );
  const moves =
    view.table && !raggedOnly ? moveInFormation(view, unit, goalFor(view, unit), 'doubleTime') : [];
  const running = moves.map((move): Action => ({ kind: 'doubleTime', ...move }));
  const plans = [actions, running].filter(({ length }) => length > 0);
  return [
    ...plans.map((plan): Order => ({ type: 'Interrupt', unit, actions: plan })),
    { type: 'HoldFire', unit, distance: inches(3) },
    { type: 'DeclineInterrupt', unit },
  ];
}

function marches(view: View, units: string[]): Order[] {
  return inRotation(view, units).flatMap((unit): Order[] => {
    const moves = view.table
      ? moveInFormation(view, unit, goalFor(view, unit), view.turn % 2 ? 'march' : 'move')
      : [];
    return moves.length > 0 ? [{ type: 'MoveStrategically', unit, moves }] : [];
  });
}

/** Several ways to hide, of which some leave a unit or more in the open. */
function deployments(view: View, mayHide: string[]): Order[] {
  if (mayHide.length === 0) return [{ type: 'Deploy' }];
  const places = hidingPlaces(view, mayHide);
  const ways = view.table ? Math.ceil(UNITS_HIDDEN_IN_ALL / Math.max(3, mayHide.length)) : mayHide.length;
  return Array.from({ length: ways }, (_, way) => ({
    type: 'Deploy',
    hidden: mayHide.slice(way % mayHide.length),
    placements: hideAtRandom(view, places, keyedStream(String(way), 'hiding')),
  }));
}

function proposals(view: View, prompt: Prompt): Order[] {
  switch (prompt.type) {
    case 'DeployPrompt':
      return deployments(view, prompt.mayHide);
    case 'StrategicMovementPrompt':
      return [{ type: 'EndStrategicMovement' }, ...marches(view, prompt.units)];
    case 'ActivationPrompt':
      return activations(view, prompt);
    case 'InterruptPrompt':
      return interrupts(view, prompt);
    case 'TakeCoverPrompt':
      return [
        { type: 'TakeCover', unit: prompt.unit },
        { type: 'StandFast', unit: prompt.unit },
      ];
    case 'MeleePrompt':
      return [
        { type: 'AnswerMelee' },
        { type: 'AnswerMelee', escaping: prompt.attacks.map(({ defender }) => defender) },
      ];
    case 'BrevetPrompt':
      return prompt.figures.map((figure) => ({ type: 'Brevet', unit: prompt.unit, figure }));
    case 'StandingOrdersPrompt':
      return prompt.units.flatMap((unit): Order[] => [
        { type: 'SetStandingOrder', unit, when: 'ask' },
        { type: 'SetStandingOrder', unit, when: 'never' },
        { type: 'SetStandingOrder', unit, when: 'within', within: inches(12) },
      ]);
    case 'ConfirmActionPrompt':
      return [{ type: 'ConfirmAction' }];
    case 'CallInterruptPrompt':
      return prompt.units.map((unit) => ({ type: 'CallInterrupt', unit }));
    case 'RevealPrompt':
      return prompt.units.map((unit) => ({ type: 'RevealUnit', unit }));
  }
}

export function candidates(view: View, prompt: Prompt): Order[] {
  return proposals(view, prompt).filter((order) => !refusalOf(view, [prompt], order));
}
