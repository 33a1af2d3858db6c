import {
  advance,
  bearing,
  coverBetween,
  gap,
  gapToPoint,
  type Piece,
  type Point,
} from '@sandtable/battlefield';
import { reachOf } from '../rules/weapons';
import type { Figure } from '../schemas/view';
import type { Aim, AimFault, Exposure, LineOfFire, Quarry } from './battlefield';
import { coverFrom, isBeside, pieceFor, protectionOf, sightWithin, spotWithin, type Ground } from './ground';

/** A warhead bursts just on the firer's side of cover, so that the cover shelters those behind it. */
const SHORT_OF_COVER = 10;

function rangeOf(ground: Ground, { figure, target, at }: Aim, reach: number): number | null {
  const piece = pieceFor(ground, figure);
  if (target) return sightWithin(ground, piece, pieceFor(ground, target), reach);
  return at && spotWithin(ground, piece, at, reach);
}

export function faultInAims(ground: Ground, aims: Aim[]): AimFault | null {
  for (const aim of aims) {
    const range = rangeOf(ground, aim, Infinity);
    if (range === null) return { aim, kind: 'unseen' };
    if (range > aim.reach) return { aim, kind: 'tooFar', range };
  }
  return null;
}

export function lineOfFire(ground: Ground, aim: Aim): LineOfFire | null {
  const range = rangeOf(ground, aim, aim.reach);
  if (range === null) return null;
  if (!aim.target)
    return { range, cover: 'none', protection: 0, screened: false, at: aim.at, screenAt: null };

  const firer = pieceFor(ground, aim.figure).pose;
  const target = pieceFor(ground, aim.target);
  const covers = coverFrom(ground, firer, target);
  const screen = covers.find((cover) => !cover.holdsFirer && protectionOf(ground, cover.terrain) > 0);
  return {
    range,
    cover: covers.some((cover) => isBeside(ground, cover))
      ? 'beside'
      : covers.length > 0
        ? 'between'
        : 'none',
    protection: covers.reduce((sum, { terrain }) => sum + protectionOf(ground, terrain), 0),
    screened: screen !== undefined,
    at: { x: target.pose.x, y: target.pose.y },
    screenAt: screen ? advance(screen.at, bearing(target.pose, firer), SHORT_OF_COVER) : null,
  };
}

export function caughtIn(ground: Ground, burst: Point): Exposure[] {
  const radius = ground.scene.tables.blastBands.at(-1) ?? 0;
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

export function nearestTargets(ground: Ground, figures: Figure[], enemies: Figure[]): Quarry[] {
  const pieces = enemies.map(({ id }) => pieceFor(ground, id));
  return figures.flatMap((figure) => {
    const piece = pieceFor(ground, figure.id);
    const reach = reachOf(ground.scene.tables, figure);
    const isTarget = ({ enemy }: { enemy: Piece }): boolean =>
      sightWithin(ground, piece, enemy, reach) !== null;
    const nearest = pieces
      .map((enemy) => ({ enemy, range: gap(piece, enemy) }))
      .sort((a, b) => a.range - b.range)
      .find(isTarget);
    return nearest ? [{ figure: figure.id, target: nearest.enemy.id, range: nearest.range }] : [];
  });
}
