import { opponentOf } from '@sandtable/battle';
import { advance, bearing, distance, gap, middleOfTable, withPose, type Point } from '@sandtable/battlefield';
import { TOUCHING } from '../battlefield/battlefield';
import { battlefieldOf } from '../battlefield/battlefield-for';
import { groundOf, pieceFor, sightWithin, spotWithin } from '../battlefield/ground';
import { atEndOf } from '../battlefield/routes';
import { lineOfFire } from '../battlefield/shots';
import { afterMoves, groundIn } from '../previews';
import { objectionToKind } from '../rules/actions';
import { fireAtNearest } from '../rules/fire-at-nearest';
import { sentriesOf } from '../rules/interrupts/who-may-interrupt';
import { mostShots, styleOf, usualWeapon } from '../rules/weapons';
import type { Action } from '../schemas/orders';
import type { Figure, View } from '../schemas/view';
import { byId, exposedFiguresOf, figureOf, membersOf, unitOf, weaponsOf } from '../state/state';
import { moveInFormation, pathTowards } from './formation';

export function enemiesOf(view: View, unit: string): Figure[] {
  return exposedFiguresOf(view, opponentOf(unitOf(view, unit).side));
}

/** Every figure who can fires all that he can at the nearest of these enemies. */
export function volleyAt(view: View, unit: string, enemies: Figure[], ragged = false): Action[] {
  return fireAtNearest(view, battlefieldOf(view), sentriesOf(view, unit), enemies, ragged);
}

/** A standard move in formation, with fire from everybody who then has a target. */
export function advanceFiring(view: View, unit: string, goal: Point): Action[] {
  const moves = moveInFormation(view, unit, goal, 'moveAndFire');
  const moved = afterMoves(view, moves);
  const movers = moves.map(({ figure }) => figureOf(view, figure));
  const shots = fireAtNearest(moved, battlefieldOf(moved), movers, enemiesOf(view, unit), true);
  return moves.map((move): Action => {
    const { weapon, targets } = shots.find(({ figure }) => figure === move.figure) ?? {};
    const canFire = weapon && !byId(view.tables.weapons, weapon).oneShot;
    return canFire ? { kind: 'moveAndFire', weapon, targets, ...move } : { kind: 'move', ...move };
  });
}

/** A blow from every figure who is touching an enemy, or can reach one. */
export function charge(view: View, unit: string): Action[] {
  let ground = groundIn(view);
  const { move, base } = view.tables.distances;
  const enemies = enemiesOf(view, unit).map(({ id }) => pieceFor(ground, id));
  return membersOf(view, unit).flatMap((figure): Action[] => {
    const piece = pieceFor(ground, figure.id);
    const [enemy] = enemies
      .filter((each) => gap(piece, each) <= move)
      .sort((a, b) => gap(piece, a) - gap(piece, b));
    if (!enemy || objectionToKind(view, figure, 'melee')) return [];
    const contact = advance(enemy.pose, bearing(enemy.pose, piece.pose), base + TOUCHING / 2);
    const path = gap(piece, enemy) <= TOUCHING ? [] : pathTowards(ground, piece, contact, move);
    const arrived = atEndOf(piece, path);
    if (sightWithin(ground, arrived, enemy, TOUCHING) === null) return [];
    ground = groundOf(ground.state, withPose(ground.table, piece.id, arrived.pose));
    return [{ figure: figure.id, kind: 'melee', path, targets: [enemy.id] }];
  });
}

/** A grenade or a rocket from everybody who has one and a target for it. */
export function bombard(view: View, unit: string): Action[] {
  const ground = groundIn(view);
  const enemies = enemiesOf(view, unit);
  return membersOf(view, unit).flatMap((figure): Action[] => {
    const weapon = weaponsOf(view.tables, figure).find(({ blast }) => blast);
    if (!weapon || objectionToKind(view, figure, 'throw')) return [];
    const piece = pieceFor(ground, figure.id);
    const target = enemies.find(
      ({ id }) => sightWithin(ground, piece, pieceFor(ground, id), weapon.range) !== null,
    );
    const kind = figure.fanatic ? 'raggedFire' : 'disciplinedFire';
    return target ? [{ figure: figure.id, kind, weapon: weapon.id, targets: [target.id] }] : [];
  });
}

/** Fire at a place from everybody who can reach it, on the most careful line. */
export function suppress(view: View, unit: string, at: Point): Action[] {
  return sentriesOf(view, unit).flatMap((figure): Action[] => {
    const kind = objectionToKind(view, figure, 'disciplinedFire') ? 'raggedFire' : 'disciplinedFire';
    const weapon = usualWeapon(view.tables, figure, kind);
    if (!weapon) return [];
    const aim = { figure: figure.id, target: null, at, reach: weapon.range, atPlace: true };
    const shots = Math.min(2, mostShots(weapon, styleOf(figure, kind)));
    return lineOfFire(groundIn(view), aim) ? [{ figure: figure.id, kind, weapon: weapon.id, at, shots }] : [];
  });
}

/** One smoke grenade, thrown towards a point. */
export function screen(view: View, unit: string, towards: Point): Action[] {
  const ground = groundIn(view);
  for (const figure of membersOf(view, unit)) {
    const weapon = weaponsOf(view.tables, figure).find(({ smoke }) => smoke);
    if (!weapon || objectionToKind(view, figure, 'throw')) continue;
    const piece = pieceFor(ground, figure.id);
    const at = advance(
      piece.pose,
      bearing(piece.pose, towards),
      Math.min(weapon.range, distance(piece.pose, towards)) * 0.7,
    );
    if (spotWithin(ground, piece, at, weapon.range) !== null)
      return [{ figure: figure.id, kind: 'throw', weapon: weapon.id, at }];
  }
  return [];
}

/** The nearest objective that the side does not hold, or else the nearest known enemy or objective. */
export function goalFor(view: View, id: string): Point {
  const ground = groundIn(view);
  const { side, leader } = unitOf(view, id);
  const from = pieceFor(ground, leader ?? membersOf(view, id)[0]?.id ?? '').pose;
  const nearest = (points: (Point | null)[]): Point | undefined =>
    points.filter((point) => point !== null).sort((a, b) => distance(from, a) - distance(from, b))[0];
  return (
    nearest(view.objectives.filter(({ heldBy }) => heldBy !== side).map(({ at }) => at)) ??
    nearest(enemiesOf(view, id).map((enemy) => pieceFor(ground, enemy.id).pose)) ??
    nearest(view.objectives.map(({ at }) => at)) ??
    middleOfTable(ground.table)
  );
}
