import { idsOf } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Battlefield } from '../battlefield/battlefield';
import type { EventOf } from '../schemas/events';
import type { OrderOf } from '../schemas/orders';
import type { Figure, Unit } from '../schemas/view';
import { figuresOf, leaderOf, membersOf, unitOf, unitsOf, type KnownState } from '../state/state';
import { startAction } from './action-under-way';
import { isUnnerved } from './actions';
import { commandDistance, commandOver } from './chain-of-command';
import { followersIn, rollCommandChecks } from './command-checks';
import { beginActivation, spendOnAction } from './command-points';
import { removeFigure } from './injuries';
import type { Play } from './play';
import { refuse, type Objection } from './refusals';
import { breakUnit, majorityOf, settle } from './unit-morale';

export type Rally = OrderOf<
  'TakeCommand' | 'SelfRally' | 'SteadyUnit' | 'RallyShaken' | 'RallyPanicked' | 'ForceRally'
>;

export function shakenIn(state: KnownState, unit: string): Figure[] {
  return membersOf(state, unit).filter(({ morale }) => morale === 'shaken');
}

export function panickedIn(state: KnownState, unit: string): Figure[] {
  return membersOf(state, unit).filter(({ morale, fanatic }) => morale === 'panicked' && !fanatic);
}

/** The units that a leader may rally: his own, and any under his command if neither is hidden and it is not in retreat. */
export function chargesOf(state: KnownState, unit: Unit): Unit[] {
  const needy = unitsOf(state, unit.side).filter(
    (each) => each.morale !== 'bold' || membersOf(state, each.id).some(isUnnerved),
  );
  return needy.filter(
    (each) =>
      each === unit ||
      (!unit.hidden && !each.hidden && !(each.retreated && each.marched) && commandOver(state, unit, each)),
  );
}

export function steadyFirst({ name, morale }: Unit): Objection {
  if (morale === 'bold') return undefined;
  return refuse('steady-first', 'unit-morale', `${name} is ${morale}, and must be steadied first.`);
}

function objectionToReach(
  state: KnownState,
  field: Battlefield,
  unit: Unit,
  charge: Unit,
  figure?: Figure,
): Objection {
  const leader = leaderOf(state, unit);
  const command = charge === unit ? unit : (commandOver(state, unit, charge) ?? unit);
  const distance = commandDistance(state, command);
  if (!leader || !figure || field.outsideCommand(leader, [figure], distance).length === 0) return undefined;
  const message = `${figure.name} is more than ${formatInches(distance)} from ${leader.name}.`;
  return refuse('outside-command-distance', 'rallying', message);
}

export function objectionToRally(state: KnownState, field: Battlefield, order: Rally): Objection {
  if (order.type === 'TakeCommand' || order.type === 'SelfRally') return undefined;
  const unit = unitOf(state, order.unit);
  if (order.type === 'ForceRally') {
    return idsOf(shakenIn(state, unit.id)).includes(order.victim)
      ? undefined
      : refuse('victim-not-shaken', 'forced-rally', `${unit.name} has no Shaken figure "${order.victim}".`);
  }
  const figure =
    order.type === 'RallyPanicked'
      ? figuresOf(state, unit.side).find(({ id }) => id === order.figure)
      : undefined;
  const wanted = order.type === 'RallyPanicked' ? figure?.unit : (order.subordinate ?? unit.id);
  const charge = chargesOf(state, unit).find(({ id }) => id === wanted);
  const isNeeded =
    charge &&
    {
      SteadyUnit: charge.morale !== 'bold',
      RallyShaken: shakenIn(state, charge.id).length > 0,
      RallyPanicked: panickedIn(state, charge.id).some((each) => each === figure),
    }[order.type];
  if (!isNeeded) {
    return refuse(
      'nobody-to-rally',
      'rallying',
      `The leader of ${unit.name} commands nobody there whom this would help.`,
    );
  }
  const isOwnSteadying = order.type === 'SteadyUnit' && charge === unit;
  return (
    (isOwnSteadying ? undefined : steadyFirst(unit)) ??
    (order.type === 'SteadyUnit' ? undefined : steadyFirst(charge)) ??
    objectionToReach(
      state,
      field,
      unit,
      charge,
      figure ?? (charge === unit ? undefined : leaderOf(state, charge)),
    )
  );
}

function embolden(
  play: Play,
  unit: string,
  figures: Figure[],
  reason: EventOf<'MoraleChanged'>['reason'],
): void {
  if (figures.length > 0)
    play.emit({ type: 'MoraleChanged', unit, figures: idsOf(figures), morale: 'bold', reason });
}

/** A lone figure is his whole unit, so one CP restores both. */
function selfRally(play: Play, unit: Unit): void {
  const members = play.members(unit.id);
  const leader = members.filter(({ id }) => id === unit.leader);
  embolden(play, unit.id, leader, 'selfRally');
  if (members.length === 1 && unit.morale !== 'bold') {
    play.emit({ type: 'UnitMoraleChanged', unit: unit.id, morale: 'bold', reason: 'steadied' });
  }
}

function forceRally(play: Play, unit: Unit, victim: Figure): void {
  const restorable = ({ id }: Unit): Figure[] => [...shakenIn(play.state, id), ...panickedIn(play.state, id)];
  const others = unitsOf(play.state, unit.side).filter(
    (each) => each.id !== unit.id && restorable(each).length > 0,
  );
  const witnesses = play.field.unitsThatSee(victim, others);
  removeFigure(play, victim, 'executed');
  for (const each of [unit, ...witnesses]) embolden(play, each.id, restorable(each), 'forcedRally');

  const followers = followersIn(unit, play.members(unit.id));
  const { rolls, failed } = rollCommandChecks(play, unit, followers, {
    purpose: 'Forced rally',
    afterExecution: true,
  });
  const obeyed = followers.length - failed.length >= majorityOf(followers.length);
  play.emit({ type: 'RallyForced', unit: unit.id, rolls, obeyed });
  const leader = leaderOf(play.state, unit);
  if (obeyed || !leader) return;
  removeFigure(play, leader, 'shotByOwnSide');
  breakUnit(play, unit.id, 'mutiny');
  settle(play, unit.id);
}

function restore(play: Play, order: Rally): void {
  const unit = play.unit(order.unit);
  switch (order.type) {
    case 'TakeCommand':
      return play.emit({ type: 'CommandTaken', unit: unit.id });
    case 'SelfRally':
      return selfRally(play, unit);
    case 'SteadyUnit': {
      const { id, morale } = play.unit(order.subordinate ?? unit.id);
      return play.emit({
        type: 'UnitMoraleChanged',
        unit: id,
        morale: morale === 'broken' ? 'shaken' : 'bold',
        reason: 'steadied',
      });
    }
    case 'RallyShaken': {
      const charge = order.subordinate ?? unit.id;
      return embolden(play, charge, shakenIn(play.state, charge), 'rally');
    }
    case 'RallyPanicked': {
      const figure = play.figure(order.figure);
      return embolden(play, figure.unit, [figure], 'rally');
    }
    case 'ForceRally':
      return forceRally(play, unit, play.figure(order.victim));
  }
}

/** Like any other CP, one spent on rallying tries the nerve of an enemy who lies in wait. */
export function rally(play: Play, order: Rally): void {
  spendOnAction(play, order.unit);
  restore(play, order);
  const { status, morale } = play.unit(order.unit);
  if (status === 'inPlay' && morale !== 'broken') startAction(play, order.unit, 'action', []);
}

export function mustAbandon(state: KnownState, unit: string): boolean {
  return !state.activation?.abandoned && shakenIn(state, unit).length > 0;
}

export function abandon(play: Play, unit: string): void {
  beginActivation(play, unit);
  const bold = play.members(unit).filter(({ morale }) => morale === 'bold');
  const { rolls, failed } = rollCommandChecks(play, play.unit(unit), bold, { purpose: 'Abandonment' });
  play.emit({ type: 'ShakenAbandoned', unit, rolls, lagging: failed });
}
