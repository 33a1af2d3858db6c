import { firstRefusal, idsOf, opponentOf } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { OrderOf } from '../schemas/orders';
import type { Deed } from '../schemas/tasks';
import type { Figure, Unit } from '../schemas/view';
import {
  exposedFiguresOf,
  forceOf,
  membersOf,
  unitOf,
  unitsOf,
  type KnownState,
  type State,
} from '../state/state';
import { startAction } from './action-under-way';
import { deedFrom, notAMember, objectionToKind, objectionToRoute, routesOf } from './actions';
import { isWellLed } from './activation-orders';
import { closeRanks, leaveTheTable } from './breveting';
import { loseEverything } from './command-points';
import { fireAtNearest } from './fire-at-nearest';
import { isLostFanatic, moveFigures, runForEdge } from './panic';
import type { Play } from './play';
import { listedTwice, refuse, type Objection } from './refusals';
import { settle } from './unit-morale';

type March = OrderOf<'MoveStrategically'>;

function canMarch(state: State, unit: Unit): boolean {
  if (state.interrupters.includes(unit.id)) return false;
  if (unit.status !== 'inPlay' || unit.marched || unit.hidden || !isWellLed(state, unit)) return false;
  return membersOf(state, unit.id).every(({ lockedWith }) => !lockedWith);
}

/** The units that the side now on offer may still march. */
export function marchersOf(state: State): string[] {
  return state.marching?.units.filter((id) => canMarch(state, unitOf(state, id))) ?? [];
}

/** Offers strategic movement to the next side that could use it, or returns false if there is none. */
export function offerMarch(play: Play): boolean {
  const { state } = play;
  const first = state.initiative ?? 'blue';
  const sides = [first, opponentOf(first)];
  const done = state.marching ? sides.indexOf(state.marching.side) + 1 : 0;
  for (const side of state.strategicMove > 0 ? sides.slice(done) : []) {
    const units = idsOf(
      play.field.outOfContact(unitsOf(state, side).filter((unit) => canMarch(state, unit))),
    );
    if (units.length === 0) continue;
    play.emit({ type: 'StrategicMovementOffered', side, units });
    return true;
  }
  return false;
}

function deedsOf(state: KnownState, { moves }: March): Deed[] {
  return moves.map(({ figure, path }) => deedFrom(state, { kind: 'move', figure, path }));
}

export function objectionToMarch(state: KnownState, field: Battlefield, order: March): Objection {
  const unit = unitOf(state, order.unit);
  const members = membersOf(state, unit.id);
  const objection =
    listedTwice(
      order.moves.map(({ figure }) => figure),
      'strategic-movement',
    ) ??
    firstRefusal(order.moves, ({ figure: id }) => {
      const figure = members.find((each) => each.id === id);
      return figure ? objectionToKind(state, figure, 'move') : notAMember(unit, id);
    });
  if (objection) return objection;
  const routes = routesOf(state, deedsOf(state, order)).map((route) => ({
    ...route,
    allowance: state.strategicMove,
  }));
  const contact = `That would bring ${unit.name} into sight and range of the enemy.`;
  return (
    objectionToRoute(state, field.faultInRoutes(routes)) ??
    (field.marchMakesContact(unit, routes)
      ? refuse('into-contact', 'strategic-movement', contact)
      : undefined)
  );
}

export function march(play: Play, order: March): void {
  play.emit({ type: 'MarchBegan', unit: order.unit, distance: play.state.strategicMove });
  loseEverything(play, order.unit);
  startAction(play, order.unit, 'march', deedsOf(play.state, order));
}

/** A unit that is still Broken goes back to its Forming Up Point, or off the table. */
export function retreat(play: Play, { id, side }: Unit): void {
  play.emit({ type: 'MarchBegan', unit: id, distance: null });
  loseEverything(play, id);
  if (forceOf(play.state, side).hasFormingUpPoint)
    moveFigures(play, id, 'retreat', play.field.retreat(play.unit(id)));
  else leaveTheTable(play, id);
  closeRanks(play, id);
}

/** A cornered fanatic needs no CP to turn on the nearest enemy. */
function lashOut(play: Play, figure: Figure): void {
  const { state, field } = play;
  const enemies = exposedFiguresOf(state, opponentOf(figure.side));
  const touching = field.enemyTouching(figure, enemies);
  const [action] = touching
    ? [{ figure: figure.id, kind: 'melee' as const, targets: [touching.id] }]
    : fireAtNearest(state, field, [figure], enemies, true);
  if (!action) return;
  play.emit({
    type: 'ActionDeclared',
    unit: figure.unit,
    actions: [{ figure: figure.id, kind: action.kind }],
  });
  play.agenda.unshift({
    type: 'ActionTask',
    unit: figure.unit,
    purpose: 'action',
    stage: 'strike',
    deeds: [deedFrom(state, action)],
    watchers: [],
    open: false,
    attacked: false,
    against: null,
    leaderThen: null,
  });
}

export function driveOffFanatics(play: Play): void {
  for (const { id } of play.state.figures.filter(isLostFanatic)) {
    const figure = play.figure(id);
    if (figure.fate) continue;
    const isCornered = runForEdge(play, figure);
    if (isCornered && !play.unit(figure.unit).marched) lashOut(play, figure);
    if (play.figure(id).fate) settle(play, figure.unit);
  }
}
