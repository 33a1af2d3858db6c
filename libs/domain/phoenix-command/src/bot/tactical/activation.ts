import { distance, inches, type Point } from '@sandtable/battlefield';
import { afterMoves, whoWouldStraggle } from '../../previews';
import { panickedIn, shakenIn } from '../../rules/rallying';
import type { Action, Order } from '../../schemas/orders';
import type { Figure, Unit, View } from '../../schemas/view';
import { membersOf, pointsOf, unitOf } from '../../state/state';
import { charge, enemiesOf, screen } from '../plans';
import { advanceWithFire, stepsToward } from './manoeuvre';
import { destinationOf, leadOf, placeOf } from './mission';
import { bestVolley, dangerTo, type Volley } from './shooting';

/** In expected hits: a volley worth a CP, and one worth giving up the efficiency of banking for. */
const FAIR_VOLLEY = 0.8;
const GOOD_VOLLEY = 1.8;
/** What a move toward its goal is worth to a unit, and what each hit that it invites costs. */
const PROGRESS = 0.6;
const CAUTION = 0.7;
/** What a unit covers in a turn, taking the turns that it spends banking into account. */
export const PACE = inches(4.5);

interface Situation {
  view: View;
  unit: Unit;
  members: Figure[];
  volley: Volley;
  goal: Point | undefined;
  /** No time is left for anything but getting there. */
  isLate: boolean;
}

export function* act({ id }: Unit, actions: Action[]): Generator<Order> {
  if (actions.length > 0) yield { type: 'Act', unit: id, actions };
}

export function* restoreOrder({ id: unit, morale }: Unit): Generator<Order> {
  yield { type: 'SelfRally', unit };
  yield { type: 'TakeCommand', unit };
  if (morale !== 'bold') yield { type: 'SteadyUnit', unit };
}

export function* rallyFigures(view: View, { id: unit }: Unit): Generator<Order> {
  if (shakenIn(view, unit).length > 0) yield { type: 'RallyShaken', unit };
  for (const { id: figure } of panickedIn(view, unit)) yield { type: 'RallyPanicked', unit, figure };
}

function* standAndFire({ view, unit, members, volley }: Situation): Generator<Order> {
  // Shots at arm's length are worth a free blow, so only those with none fight back.
  const locked = members
    .filter(({ id, lockedWith }) => lockedWith && !volley.actions.some(({ figure }) => figure === id))
    .map(({ id }) => id);
  const blows =
    locked.length > 0 ? charge(view, unit.id).filter(({ figure }) => locked.includes(figure)) : [];
  yield* act(unit, [...volley.actions, ...blows]);
}

/** Smoke is worth a CP against an enemy who waits with an interrupt and whom the unit cannot outshoot. */
function smokeFor({ view, unit, volley }: Situation): Action[] {
  if (pointsOf(unit) < 3 || volley.worth >= GOOD_VOLLEY || view.clouds.length > 0) return [];
  const watcher = volley.actions
    .flatMap(({ targets = [] }) => enemiesOf(view, unit.id).filter(({ id }) => id === targets[0]))
    .map((enemy) => unitOf(view, enemy.unit))
    .find(({ prepared }) => prepared);
  const [smoke] = watcher ? screen(view, unit.id, placeOf(view, watcher)) : [];
  return smoke ? [smoke, ...volley.actions.filter(({ figure }) => figure !== smoke.figure)] : [];
}

function* pressOn(situation: Situation, goal: Point): Generator<Order> {
  const { view, unit, members, volley, isLate } = situation;
  const isLast = pointsOf(unit) === 1;
  const advance = advanceWithFire(view, unit, goal, isLast);
  // A unit stays where its last CP leaves it for two turns at least, so that is where danger counts most.
  const caution = isLate ? 0 : isLast ? CAUTION : CAUTION / 2;
  const dangerNow = caution && dangerTo(view, unit);
  const riskOf = (actions: Action[]): number =>
    caution && caution * (dangerTo(afterMoves(view, actions), unit) - dangerNow);
  const gain = advance.worth + PROGRESS - riskOf(advance.actions);
  if (!isLate && volley.worth >= FAIR_VOLLEY && volley.worth > gain) yield* standAndFire(situation);

  const isFar = distance(placeOf(view, unit), goal) > view.tables.distances.move;
  if (isFar && (isLate || advance.worth < FAIR_VOLLEY) && !members.some(({ doubleTimed }) => doubleTimed)) {
    const rush = stepsToward(view, unit, goal, 'doubleTime', true).map((step): Action => ({
      kind: 'doubleTime',
      ...step,
    }));
    if (isLate || 2 * PROGRESS - riskOf(rush) > Math.max(0, gain)) yield* act(unit, rush);
  }
  if (gain > 0) yield* act(unit, advance.actions);
  yield* act(unit, smokeFor(situation));
}

/** A unit earns nothing in a turn that it spends, so it saves up unless there is good reason not to. */
function shouldBank({ view, unit, volley, goal, isLate }: Situation): boolean {
  const points = pointsOf(unit);
  if (view.turn === view.lastTurn || volley.worth >= (points > 1 ? FAIR_VOLLEY : GOOD_VOLLEY)) return false;
  if (!goal) return unit.prepared || points > 1;
  const moves = Math.ceil(distance(placeOf(view, unit), goal) / view.tables.distances.move) - 1;
  return points < Math.min(moves, isLate ? 2 : 3);
}

function situationOf(view: View, unit: Unit): Situation {
  const members = membersOf(view, unit.id);
  const goal = destinationOf(view, unit);
  const isLate =
    goal !== undefined &&
    leadOf(view, unit.side) <= 0 &&
    distance(placeOf(view, unit), goal) > PACE * (view.lastTurn - view.turn - 1);
  return {
    view,
    unit,
    members,
    goal,
    isLate,
    volley: bestVolley(view, members, enemiesOf(view, unit.id), 'disciplinedFire'),
  };
}

/** What a unit would like to do with its CP, best first. */
export function* spend(view: View, unit: Unit): Generator<Order> {
  yield* restoreOrder(unit);
  const situation = situationOf(view, unit);
  const { volley, goal, isLate } = situation;
  const isLastChance = pointsOf(unit) === 1 && (volley.worth >= GOOD_VOLLEY || view.turn === view.lastTurn);
  if (!isLastChance) yield* rallyFigures(view, unit);
  if (shouldBank(situation)) yield { type: 'Accumulate', unit: unit.id };

  // A unit that panic has scattered would lose its strays by acting where it stands.
  if (whoWouldStraggle(view, unit.id, []).length > 0) {
    yield* act(unit, advanceWithFire(view, unit, placeOf(view, unit), false).actions);
  }
  if (goal && (!unit.hidden || isLate || view.activation)) yield* pressOn(situation, goal);
  if (volley.worth >= (unit.hidden ? GOOD_VOLLEY : FAIR_VOLLEY)) yield* standAndFire(situation);
  if (pointsOf(unit) === 1 || (view.activation && volley.worth === 0))
    yield { type: 'PrepareInterrupt', unit: unit.id };
  if (!unit.hidden && (view.activation || pointsOf(unit) >= unit.commandRating - Number(unit.prepared)))
    yield* standAndFire(situation);
  if (!view.activation && pointsOf(unit) < unit.commandRating) yield { type: 'Accumulate', unit: unit.id };
  yield { type: 'PrepareInterrupt', unit: unit.id };
}
