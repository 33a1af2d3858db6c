import { counted, distinct, groupBy, listed } from '@sandtable/battle';
import { directionInWords, distance, type Point } from '@sandtable/battlefield';
import type { Plan } from '@sandtable/engine';
import { pieceFor } from '../../battlefield/ground';
import { groundIn } from '../../previews';
import type { PhoenixCommand } from '../../ruleset';
import type { Action, Order } from '../../schemas/orders';
import type { View } from '../../schemas/view';
import { nameOf } from '../../state/state';

export interface Step {
  figure: string;
  path?: Point[];
}

export function stepsIn(order: Order): Step[] {
  const steps: Step[] = 'actions' in order ? order.actions : 'moves' in order ? order.moves : [];
  return steps.filter(({ path }) => path?.length);
}

/** The way that the figure goes who goes furthest. */
function wayOf(view: View, order: Order): string | undefined {
  const legs = stepsIn(order).map(
    ({ figure, path = [] }) => [pieceFor(groundIn(view), figure).pose, path.at(-1) as Point] as const,
  );
  const [longest] = legs.sort((a, b) => distance(...b) - distance(...a));
  return longest && directionInWords(...longest);
}

function targetsOf(view: View, actions: Action[]): string {
  const aimedAt = actions.flatMap(({ targets = [] }) => targets);
  const units = distinct(view.figures.filter(({ id }) => aimedAt.includes(id)).map(({ unit }) => unit));
  return units.length > 0 ? listed(units.map((id) => nameOf(view, id))) : 'a spot on the ground';
}

function deeds(view: View, order: Order, actions: Action[]): string {
  const of = (...kinds: Action['kind'][]): Action[] => actions.filter(({ kind }) => kinds.includes(kind));
  const [way, blows, throws] = [wayOf(view, order), of('melee'), of('throw')];
  if (blows.length > 0) return `charge ${targetsOf(view, blows)}`;
  const shots = of('disciplinedFire', 'raggedFire', 'moveAndFire');
  const style =
    of('disciplinedFire').length > 0
      ? 'use disciplined fire'
      : of('raggedFire').length > 0
        ? 'fire raggedly'
        : 'fire';
  const isSmoke = throws.some(({ weapon }) => view.tables.weapons.find(({ id }) => id === weapon)?.smoke);
  const parts = [
    way && `${of('doubleTime').length > 0 ? 'double-time' : 'move'} ${way}`,
    shots.length > 0 && `${style} at ${targetsOf(view, shots)}`,
    throws.length > 0 && (isSmoke ? 'throw smoke' : 'throw grenades'),
    actions.some(({ prone }) => prone) && 'lie down',
  ];
  return listed(parts.filter((part) => typeof part === 'string')) || 'spend a CP standing still';
}

const DEEDS: Partial<Record<Order['type'], string>> = {
  Accumulate: 'bank a CP',
  Pass: 'pass',
  PrepareInterrupt: 'prepare an interrupt',
  EndActivation: 'end its activation',
  TakeCommand: 'put its new leader in command',
  SelfRally: 'rally its leader',
  SteadyUnit: 'steady itself',
  RallyShaken: 'rally its Shaken figures',
  ForceRally: 'shoot a Shaken figure to rally the rest',
  Abandon: 'press on without its Shaken figures',
  Consolidate: 'merge with other units',
  Detach: 'split up',
  Reorganise: 'reorganise',
  HoldFire: 'wait for a better shot',
  DeclineInterrupt: 'let the interrupt go',
  TakeCover: 'take cover',
  StandFast: 'stand fast',
};

function deedOf(view: View, { orders: [order], target, goOn }: Plan<PhoenixCommand>): string {
  const goal = goOn && view.objectives.find(({ id }) => id === target);
  switch (order.type) {
    case 'Act':
      return `${deeds(view, order, order.actions)}${goal ? ` on its way to ${goal.name}` : ''}`;
    case 'Interrupt':
      return `interrupt and ${deeds(view, order, order.actions)}`;
    case 'MoveStrategically':
      return `march ${wayOf(view, order) ?? 'on the spot'}`;
    case 'RallyPanicked':
      return `rally ${nameOf(view, order.figure)}`;
    case 'Brevet':
      return `follow ${nameOf(view, order.figure)}`;
    default:
      return 'subordinate' in order && order.subordinate
        ? `rally ${nameOf(view, order.subordinate)}`
        : (DEEDS[order.type] ?? 'carry on');
  }
}

export function describe(view: View, plan: Plan<PhoenixCommand>): string {
  const [order] = plan.orders;
  if (order.type === 'Deploy') return 'set up as shown';
  if (order.type === 'EndStrategicMovement') return 'march nobody else this turn';
  if (order.type === 'AnswerMelee')
    return order.escaping?.length
      ? `let ${listed(order.escaping.map((id) => nameOf(view, id)))} try to escape`
      : 'stand and fight';
  return 'unit' in order ? `have ${nameOf(view, order.unit)} ${deedOf(view, plan)}` : 'carry on';
}

/** With how the shots are shared out, since two volleys at one unit may differ only in that. */
export function describeClosely(view: View, plan: Plan<PhoenixCommand>): string {
  const [order] = plan.orders;
  const targets = 'actions' in order ? order.actions.flatMap((action) => action.targets ?? []) : [];
  const shares = Array.from(
    groupBy(targets.toSorted(), (id) => id),
    ([id, { length }], index) => `${index === 0 ? counted(length, 'shot') : length} at ${nameOf(view, id)}`,
  );
  return `${describe(view, plan)}${shares.length > 0 ? ` (${listed(shares)})` : ''}`;
}
