import { idsOf, opponentOf } from '@sandtable/battle';
import { gap, inches, pathLength, pointInPolygon, poseAlong, sees, type Piece } from '@sandtable/battlefield';
import { reachOf } from '../rules/weapons';
import type { Figure, Unit } from '../schemas/view';
import { exposedFiguresOf, figureOf, figuresOf, membersOf, unitOf, unitsOf } from '../state/state';
import type { Lookout, Route, Watch } from './battlefield';
import { hasCoverFrom, pieceFor, sightWithin, type Ground } from './ground';

const STRIDE = inches(1);

/** A unit at one moment of its move. */
interface Frame {
  at: number;
  all: Piece[];
  /** Those who have moved since the frame before; in the first, everybody. */
  moved: Piece[];
}

function framesOf(ground: Ground, unit: Unit, routes: Route[]): Frame[] {
  const movers = membersOf(ground.scene, unit.id).map(({ id }) => {
    const piece = pieceFor(ground, id);
    const path = routes.find(({ figure }) => figure === id)?.path ?? [];
    return { piece, path, length: pathLength(piece.pose, path) };
  });
  const length = Math.max(0, ...movers.map((mover) => mover.length));
  const frames: Frame[] = [];
  for (let stride = 0; stride < length + STRIDE; stride += STRIDE) {
    const at = Math.min(stride, length);
    const all = movers.map(({ piece: { id, side, base, pose }, path }) => {
      return { id, side, base, pose: poseAlong(pose, path, at) };
    });
    frames.push({ at, all, moved: all.filter((_, index) => (movers[index]?.length ?? 0) > stride - STRIDE) });
  }
  return frames;
}

function piecesOf(ground: Ground, figures: Figure[]): Piece[] {
  return figures.map(({ id }) => pieceFor(ground, id));
}

function firstSight(
  ground: Ground,
  frames: Frame[],
  { unit, trigger, wait, anyRange }: Lookout,
): ReturnType<Watch['firstSight']> {
  const limit = trigger?.when === 'within' ? (trigger.within ?? 0) : Infinity;
  const zone = trigger?.when === 'killZone' ? trigger.killZone : null;
  const sentries = membersOf(ground.scene, unit.id).map((figure) => ({
    piece: pieceFor(ground, figure.id),
    reach: Math.min(limit, reachOf(ground.scene.tables, figure)),
  }));
  const sightAt = (at: number, enemies: Piece[]): ReturnType<Watch['firstSight']> => {
    const wanted = zone ? enemies.filter(({ pose }) => pointInPolygon(pose, zone)) : enemies;
    const seesAny = (piece: Piece, reach: number): boolean =>
      wanted.some((enemy) => sightWithin(ground, piece, enemy, reach) !== null);
    const figures = sentries.filter(({ piece, reach }) => seesAny(piece, reach)).map(({ piece }) => piece.id);
    const isSeen = figures.length > 0 || (anyRange && sentries.some(({ piece }) => seesAny(piece, limit)));
    return isSeen ? { at, figures } : null;
  };

  const due = frames.findIndex(({ at }) => at >= wait);
  const first = due < 0 ? frames.length - 1 : due;
  for (const [index, { at, all, moved }] of frames.slice(first).entries()) {
    const sight = sightAt(at, index === 0 ? all : moved);
    if (sight) return sight;
  }
  // A unit that is waiting gets its chance before the enemy slips out of sight.
  for (const { at, all } of frames.slice(1, first).reverse()) {
    const sight = sightAt(at, all);
    if (sight) return sight;
  }
  return null;
}

export function findsAny(ground: Ground, seekers: Piece[], hiders: Piece[]): boolean {
  const near = ground.scene.tables.distances.spotting;
  return hiders.some((hider) =>
    seekers.some(
      (seeker) =>
        sees(ground.table, seeker, hider, ground.sight) &&
        (gap(seeker, hider) <= near || !hasCoverFrom(ground, seeker.pose, hider)),
    ),
  );
}

function firstSpotting(ground: Ground, unit: Unit, frames: Frame[]): ReturnType<Watch['firstSpotting']> {
  const { scene } = ground;
  const enemy = opponentOf(unit.side);
  if (unit.hidden) {
    const seekers = piecesOf(ground, exposedFiguresOf(scene, enemy));
    const frame = frames.find(({ moved }) => findsAny(ground, seekers, moved));
    return frame ? { at: frame.at, unit: unit.id } : null;
  }
  const hidden = unitsOf(scene, enemy)
    .filter((each) => each.hidden)
    .map(({ id }) => ({ id, pieces: piecesOf(ground, membersOf(scene, id)) }));
  for (const { at, moved } of frames) {
    const found = hidden.find(({ pieces }) => findsAny(ground, moved, pieces));
    if (found) return { at, unit: found.id };
  }
  return null;
}

export function watch(ground: Ground, unit: Unit, routes: Route[]): Watch {
  const frames = framesOf(ground, unit, routes);
  return {
    length: frames.at(-1)?.at ?? 0,
    firstSight: (lookout) => firstSight(ground, frames, lookout),
    firstSpotting: () => firstSpotting(ground, unit, frames),
  };
}

/** A hidden figure keeps his head down, and finds only what is under his nose. */
export function spottedUnits(ground: Ground): string[] {
  const { scene } = ground;
  const isSpotted = ({ id, side }: Unit): boolean => {
    const hiders = piecesOf(ground, membersOf(scene, id));
    const isNear = (enemy: Piece): boolean =>
      hiders.some((hider) => sightWithin(ground, enemy, hider, scene.tables.distances.spotting) !== null);
    return (
      findsAny(ground, piecesOf(ground, exposedFiguresOf(scene, opponentOf(side))), hiders) ||
      piecesOf(ground, figuresOf(scene, opponentOf(side))).some(isNear)
    );
  };
  return idsOf(unitsOf(scene).filter((unit) => unit.hidden && isSpotted(unit)));
}

function contactTest(ground: Ground, enemies: Figure[]): (piece: Piece) => boolean {
  const { scene } = ground;
  const armed = enemies.map((enemy) => ({
    at: pieceFor(ground, enemy.id),
    reach: reachOf(scene.tables, enemy),
  }));
  return (piece) => {
    const own = reachOf(scene.tables, figureOf(scene, piece.id));
    return armed.some(({ at, reach }) => sightWithin(ground, piece, at, Math.max(own, reach)) !== null);
  };
}

export function isInContact(ground: Ground, unit: Unit): boolean {
  const enemies = exposedFiguresOf(ground.scene, opponentOf(unit.side));
  return piecesOf(ground, membersOf(ground.scene, unit.id)).some(contactTest(ground, enemies));
}

export function marchMakesContact(ground: Ground, unit: Unit, routes: Route[]): boolean {
  const enemies = exposedFiguresOf(ground.scene, opponentOf(unit.side));
  const frames = framesOf(ground, unit, routes);
  const ends = [frames[0], frames.at(-1)].flatMap((frame) => frame?.all ?? []);
  if (ends.some(contactTest(ground, enemies))) return true;
  const unwary = enemies.filter((enemy) => !unitOf(ground.scene, enemy.unit).prepared);
  const meets = contactTest(ground, unwary);
  return frames.some(({ moved }) => moved.some(meets));
}
