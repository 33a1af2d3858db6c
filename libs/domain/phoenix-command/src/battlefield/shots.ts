import {
  advance,
  bearing,
  coverBetween,
  gap,
  gapToPoint,
  sees,
  type CoverRules,
  type Piece,
  type Point,
  type Terrain,
} from '@sandtable/battlefield';
import { reachOf } from '../rules/weapons';
import type { Figure } from '../schemas/view';
import type { Aim, AimFault, Exposure, LineOfFire, NearestTarget, Struck } from './battlefield';
import {
  coverFrom,
  isBeside,
  pieceFor,
  protectionOf,
  seesUpClose,
  sightWithin,
  spotWithin,
  standingAt,
  type Ground,
} from './ground';

/** A warhead bursts just on the firer's side of cover, so that the cover shelters those behind it. */
const SHORT_OF_COVER = 10;

const BUILDINGS: CoverRules = { kinds: ['building'] };

function sharesBuildingWith({ table }: Ground, spot: Point, piece: Piece): boolean {
  return coverBetween(table, spot, piece, BUILDINGS).some(
    ({ holdsFirer, holdsTarget }) => holdsFirer && holdsTarget,
  );
}

/** To fire at a place in a building, it is enough to see the wall in front of it. */
function placeWithin(ground: Ground, piece: Piece, at: Point, reach: number): number | null {
  const wall = coverBetween(ground.table, piece.pose, standingAt(piece, at), BUILDINGS).find(
    ({ holdsTarget, holdsFirer }) => holdsTarget && !holdsFirer,
  );
  const range = gapToPoint(piece, at);
  return range <= reach && spotWithin(ground, piece, wall?.at ?? at, Infinity) !== null ? range : null;
}

function rangeOf(ground: Ground, { figure, target, at, atPlace, isBlow }: Aim, reach: number): number | null {
  const piece = pieceFor(ground, figure);
  const enemy = target && pieceFor(ground, target);
  if (enemy && isBlow) return seesUpClose(ground, piece, enemy) ? gap(piece, enemy) : null;
  if (enemy) return sightWithin(ground, piece, enemy, reach);
  return at && (atPlace ? placeWithin : spotWithin)(ground, piece, at, reach);
}

export function faultInAims(ground: Ground, aims: Aim[]): AimFault | null {
  for (const aim of aims) {
    const range = rangeOf(ground, aim, Infinity);
    if (range === null) return { aim, kind: 'unseen' };
    if (range > aim.reach) return { aim, kind: 'tooFar', range };
  }
  return null;
}

function protectionBy(ground: Ground, covers: { terrain: Terrain }[]): number {
  return covers.reduce((sum, { terrain }) => sum + protectionOf(ground, terrain), 0);
}

export function lineOfFire(ground: Ground, aim: Aim): LineOfFire | null {
  const range = rangeOf(ground, aim, aim.reach);
  if (range === null) return null;
  const piece = pieceFor(ground, aim.figure);
  const target = aim.target
    ? pieceFor(ground, aim.target)
    : aim.atPlace && aim.at && standingAt(piece, aim.at);
  // What is thrown clears low cover.
  if (!target) return { range, cover: 'none', protection: 0, screened: false, at: aim.at, screenAt: null };

  const firer = piece.pose;
  const covers = coverFrom(ground, firer, target);
  const screen = covers.find((cover) => !cover.holdsFirer && protectionOf(ground, cover.terrain) > 0);
  return {
    range,
    cover: covers.some((cover) => isBeside(ground, cover))
      ? 'beside'
      : covers.length > 0
        ? 'between'
        : 'none',
    protection: protectionBy(ground, covers),
    screened: screen !== undefined,
    at: { x: target.pose.x, y: target.pose.y },
    screenAt: screen ? advance(screen.at, bearing(target.pose, firer), SHORT_OF_COVER) : null,
  };
}

/** The fire reaches those whom the firer could see, and those in the building that he fires at. */
export function underFire(ground: Ground, { figure, at }: Aim, reach: number): Struck | null {
  if (!at) return null;
  const { table, state, sight } = ground;
  const firer = pieceFor(ground, figure);
  const struck = table.pieces
    .filter((piece) => piece !== firer && gapToPoint(piece, at) <= state.tables.distances.underFire)
    .filter((piece) => gap(firer, piece) <= reach)
    .sort((a, b) => gapToPoint(a, at) - gapToPoint(b, at))
    .find((piece) => sharesBuildingWith(ground, at, piece) || sees(table, firer, piece, sight));
  return struck
    ? { figure: struck.id, protection: protectionBy(ground, coverFrom(ground, firer.pose, struck)) }
    : null;
}

export function caughtIn(ground: Ground, burst: Point): Exposure[] {
  const radius = ground.state.tables.blastBands.at(-1) ?? 0;
  return ground.table.pieces.flatMap((piece) => {
    const range = gapToPoint(piece, burst);
    if (range > radius) return [];
    const covers = coverBetween(ground.table, burst, piece, ground.cover).filter(
      (cover) => !(cover.holdsFirer && cover.holdsTarget) && protectionOf(ground, cover.terrain) > 0,
    );
    if (covers.some(({ terrain }) => terrain.kind === 'wall')) return [];
    return [{ figure: piece.id, range, behindCover: covers.length > 0 }];
  });
}

export function nearestTargets(ground: Ground, figures: Figure[], enemies: Figure[]): NearestTarget[] {
  const pieces = enemies.map(({ id }) => pieceFor(ground, id));
  return figures.flatMap((figure) => {
    const piece = pieceFor(ground, figure.id);
    const reach = reachOf(ground.state.tables, figure);
    const isTarget = ({ enemy }: { enemy: Piece }): boolean =>
      sightWithin(ground, piece, enemy, reach) !== null;
    const nearest = pieces
      .map((enemy) => ({ enemy, range: gap(piece, enemy) }))
      .sort((a, b) => a.range - b.range)
      .find(isTarget);
    return nearest ? [{ figure: figure.id, target: nearest.enemy.id, range: nearest.range }] : [];
  });
}
