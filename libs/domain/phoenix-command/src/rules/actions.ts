import { counted, firstRefusal, opponentOf } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import {
  TOUCHING,
  type Aim,
  type Battlefield,
  type Route,
  type RouteFault,
} from '../battlefield/battlefield';
import type { Action } from '../schemas/orders';
import type { Deed } from '../schemas/tasks';
import type { ActionKind } from '../schemas/terms';
import type { Figure, Unit } from '../schemas/view';
import {
  byId,
  exposedFiguresOf,
  figureOf,
  membersOf,
  nameOf,
  weaponsOf,
  type KnownState,
} from '../state/state';
import { listedTwice, refuse, type Objection } from './refusals';
import { atFullRate, isFire, isFireAtPlace, mostShots, shotsByTarget, styleOf, usualWeapon } from './weapons';

export function isMovement(kind: ActionKind): boolean {
  return kind === 'move' || kind === 'doubleTime' || kind === 'moveAndFire' || kind === 'melee';
}

export function allowanceFor({ tables }: KnownState, kind: ActionKind): number {
  return kind === 'doubleTime' ? tables.distances.doubleTime : tables.distances.move;
}

export function isUnnerved({ morale }: Figure): boolean {
  return morale === 'shaken' || morale === 'panicked';
}

/** An action with everything filled in that its order left out. */
export function deedFrom(state: KnownState, action: Action): Deed {
  const { figure: id, kind, path = [], prone = false, targets = [], at } = action;
  const figure = figureOf(state, id);
  const armed = isFire(kind) || kind === 'throw';
  const weapon = armed ? (action.weapon ?? usualWeapon(state.tables, figure, kind)?.id ?? null) : null;
  const style = styleOf(figure, kind);
  const gun = weapon !== null && isFire(kind) ? byId(state.tables.weapons, weapon) : undefined;
  const shots =
    gun && isFireAtPlace(action) && ((style !== 'ragged' && action.shots) || mostShots(gun, style));
  return {
    figure: id,
    kind,
    prone,
    weapon,
    at: at ? { x: at.x, y: at.y } : null,
    path: path.map(({ x, y }) => ({ x, y })),
    targets: gun && style === 'ragged' ? atFullRate(gun, targets) : targets,
    ...(shots && { shots }),
    ...(action.bestShots && gun && style !== 'ragged' && { bestShots: true }),
  };
}

/** A figure who has fallen since his move was declared has no route. */
export function routesOf(state: KnownState, deeds: Deed[]): Route[] {
  return deeds
    .filter(({ figure, kind }) => isMovement(kind) && !figureOf(state, figure).fate)
    .map(({ figure, path, prone, kind }) => ({ figure, path, prone, allowance: allowanceFor(state, kind) }));
}

function aimsOf({ tables }: KnownState, deed: Deed): Aim[] {
  const { figure, at, kind, weapon } = deed;
  if (kind === 'melee')
    return deed.targets.map((target) => ({ figure, target, at, reach: TOUCHING, isBlow: true }));
  const reach = weapon ? byId(tables.weapons, weapon).range : 0;
  return shotsByTarget(deed).map(({ target }) => ({
    figure,
    target,
    at,
    reach,
    atPlace: isFireAtPlace(deed),
  }));
}

/** Why a figure cannot take a kind of action at all. */
export function objectionToKind(state: KnownState, figure: Figure, kind: ActionKind): Objection {
  const { name } = figure;
  if (state.activation?.lagging.includes(figure.id)) {
    return refuse('lagging', 'abandonment', `${name} failed his command check, and misses this CP.`);
  }
  if (isUnnerved(figure) && kind !== 'raggedFire') {
    return refuse('ragged-fire-only', 'morale', `${name} is ${figure.morale}, and can only fire raggedly.`);
  }
  if (figure.fanatic && kind === 'disciplinedFire') {
    return refuse('ragged-fire-only', 'fanatics', `${name} is a fanatic, and never uses disciplined fire.`);
  }
  if (figure.doubleTimed && kind === 'doubleTime') {
    return refuse('double-timed', 'actions', `${name} has already double-timed this turn.`);
  }
  return undefined;
}

function objectionToFields({ name }: Figure, action: Action, needsPoint: boolean): Objection {
  const { kind, path, prone, weapon, targets = [], at, shots } = action;
  const isAtSpot = kind === 'throw' || isFireAtPlace(action);
  const wrong = (message: string): Objection => refuse('malformed-action', 'actions', `${name} ${message}.`);
  if (path?.length && !isMovement(kind)) return wrong('cannot move in this action');
  if (prone && kind !== 'move') return wrong('can lie down only at the end of a plain move');
  if (weapon && !isFire(kind) && kind !== 'throw') return wrong('uses no weapon in this action');
  if (targets.length > 0 && !isFire(kind) && kind !== 'melee') return wrong('has no target in this action');
  if (kind === 'melee' && targets.length !== 1)
    return wrong(targets.length > 0 ? 'can strike at only one figure' : 'needs a target');
  if (at && !isAtSpot) return wrong('aims at a spot only to throw, or to fire at no figure');
  if (shots && !isFireAtPlace(action)) return wrong('counts his shots only when he fires at a place');
  if (action.bestShots && (!isFire(kind) || new Set(targets).size > 1))
    return wrong('can leave his number of shots open only when he fires at one target or place');
  if (!at && isAtSpot && needsPoint)
    return wrong(kind === 'throw' ? 'needs a spot to throw at' : 'needs a target, or a place to fire at');
  return undefined;
}

function objectionToWeapon(
  state: KnownState,
  figure: Figure,
  { kind, weapon: id, targets = [], shots = targets.length }: Action,
): Objection {
  if (!isFire(kind) && kind !== 'throw') return undefined;
  const { name } = figure;
  const weapon = id
    ? weaponsOf(state.tables, figure).find((each) => each.id === id)
    : usualWeapon(state.tables, figure, kind);
  if (!weapon)
    return refuse('no-such-weapon', 'weapons-fire', `${name} has no ${id ? `"${id}"` : 'weapon for that'}.`);
  if (kind === 'throw' ? !weapon.thrown : weapon.smoke) {
    const use = kind === 'throw' ? 'thrown' : 'fired';
    return refuse('wrong-weapon', 'explosives', `${name}'s ${weapon.name} cannot be ${use}.`);
  }
  if (weapon.oneShot && kind === 'moveAndFire') {
    return refuse('takes-whole-action', 'weapons-fire', `${name}'s ${weapon.name} takes his whole action.`);
  }
  const most = mostShots(weapon, styleOf(figure, kind));
  if (shots <= most) return undefined;
  const message = `${name} can take ${counted(most, 'shot')} in this action, not ${shots}.`;
  return refuse('too-many-shots', 'weapons-fire', message);
}

export function objectionToRoute(state: KnownState, fault: RouteFault | null): Objection {
  if (!fault) return undefined;
  const name = nameOf(state, fault.figure);
  switch (fault.kind) {
    case 'tooFar': {
      const message = `${name}'s path costs ${formatInches(fault.cost)}; he has ${formatInches(fault.allowance)}.`;
      return refuse('too-far', 'movement', message);
    }
    case 'blocked':
      return refuse('path-blocked', 'movement', `${name}'s path is blocked by ${fault.by}.`);
    case 'noRoom':
      return refuse('no-room', 'movement', `${name} cannot stand there because of ${fault.by}.`);
    case 'outsideZone':
      return refuse('outside-zone', 'deployment', `${name} must stand wholly inside his deployment zone.`);
  }
}

function objectionToMeasures(state: KnownState, field: Battlefield, deeds: Deed[]): Objection {
  const routes = routesOf(state, deeds);
  const misstep = objectionToRoute(state, field.faultInRoutes(routes));
  if (misstep) return misstep;
  const fault = field.faultInAims(
    routes,
    deeds.flatMap((deed) => aimsOf(state, deed)),
  );
  if (!fault) return undefined;
  const { figure, target, reach } = fault.aim;
  const [name, mark] = [nameOf(state, figure), target ? nameOf(state, target) : 'that spot'];
  if (fault.kind === 'unseen')
    return refuse('no-line-of-sight', 'weapons-fire', `${name} cannot see ${mark}.`);
  const apart = `${name} is ${formatInches(fault.range)} from ${mark}`;
  return deeds.some((deed) => deed.figure === figure && deed.kind === 'melee')
    ? refuse('not-touching', 'melee', `${apart}; their bases must touch.`)
    : refuse('out-of-range', 'weapons-fire', `${apart}; his weapon reaches ${formatInches(reach)}.`);
}

export function notAMember(unit: Unit, figure: string): Objection {
  return refuse('no-such-figure', 'actions', `${unit.name} has no figure "${figure}" in play.`);
}

/** Judges one CP's actions from what their owner knows. */
export function objectionToActions(
  state: KnownState,
  field: Battlefield,
  unit: Unit,
  actions: Action[],
): Objection {
  const members = membersOf(state, unit.id);
  const enemies = new Set(exposedFiguresOf(state, opponentOf(unit.side)).map(({ id }) => id));
  const objectionTo = (action: Action): Objection => {
    const figure = members.find(({ id }) => id === action.figure);
    if (!figure) return notAMember(unit, action.figure);
    const stranger = action.targets?.find((target) => !enemies.has(target));
    if (stranger)
      return refuse('no-such-target', 'weapons-fire', `No known enemy in play is called "${stranger}".`);
    return (
      objectionToKind(state, figure, action.kind) ??
      objectionToFields(figure, action, field.procedures.aimingPoints) ??
      objectionToWeapon(state, figure, action)
    );
  };
  return (
    listedTwice(
      actions.map(({ figure }) => figure),
      'actions',
    ) ??
    firstRefusal(actions, objectionTo) ??
    objectionToMeasures(
      state,
      field,
      actions.map((action) => deedFrom(state, action)),
    )
  );
}
