import { opponentOf, type Refusal } from '@sandtable/battle';
import type { Point } from '@sandtable/battlefield';
import type { LineOfFire } from './battlefield/battlefield';
import { battlefieldOf } from './battlefield/battlefield-for';
import { groundOf, pieceFor, type Ground } from './battlefield/ground';
import { affordable, atEndOf, surveyPath, withPieces } from './battlefield/routes';
import { allowanceFor, objectionToRoute } from './rules/actions';
import { stragglersOf } from './rules/stragglers';
import { reachOf } from './rules/weapons';
import type { Action } from './schemas/orders';
import type { ActionKind } from './schemas/terms';
import type { Figure, View } from './schemas/view';
import { byId, exposedFiguresOf, figureOf, unitOf, unitsOf } from './state/state';

export type Move = Pick<Action, 'figure' | 'path'>;
export type Pace = ActionKind | 'march';

export function groundIn(view: View): Ground {
  if (!view.table) throw new Error('A real table has no map to measure.');
  return groundOf(view, view.table);
}

export function allowanceAt(view: View, pace: Pace): number {
  return pace === 'march' ? view.strategicMove : allowanceFor(view, pace);
}

/** The view with these figures at the ends of their paths. */
export function afterMoves(view: View, moves: Move[]): View {
  const ground = groundIn(view);
  const pieces = moves.map(({ figure, path = [] }) => atEndOf(pieceFor(ground, figure), path));
  return { ...view, table: withPieces(ground.table, pieces) };
}

export interface PathPreview {
  length: number;
  /** The length with slow going and crossings added. */
  cost: number;
  allowance: number;
  /** As much of the path as is open and paid for. */
  within: Point[];
  refusal: Refusal | null;
}

export function previewPath(view: View, figure: string, path: Point[], pace: Pace): PathPreview {
  const ground = groundIn(view);
  const piece = pieceFor(ground, figure);
  const allowance = allowanceAt(view, pace);
  const { length, cost } = surveyPath(ground, piece, path);
  const fault = battlefieldOf(view).faultInRoutes([{ figure, path, allowance, prone: false }]);
  return {
    length,
    cost,
    allowance,
    within: affordable(ground, piece, path, allowance),
    refusal: objectionToRoute(view, fault) ?? null,
  };
}

/** The known enemies that a figure can fire at, nearest first: with one weapon, or with his longest. */
export function targetsOf(view: View, id: string, weapon?: string): { target: Figure; line: LineOfFire }[] {
  const figure = figureOf(view, id);
  const reach = weapon ? byId(view.tables.weapons, weapon).range : reachOf(view.tables, figure);
  const enemies = exposedFiguresOf(view, opponentOf(figure.side));
  const aims = enemies.map((enemy) => ({ figure: id, target: enemy.id, at: null, reach }));
  const lines = battlefieldOf(view).linesOfFire(figure.side, aims);
  return enemies
    .flatMap((target, index) => {
      const line = lines[index];
      return line ? [{ target, line }] : [];
    })
    .sort((a, b) => a.line.range - b.line.range);
}

/** Who would be lost if the unit's activation ended after these moves. */
export function whoWouldStraggle(view: View, unit: string, moves: Move[]): Figure[] {
  const moved = afterMoves(view, moves);
  return stragglersOf(moved, battlefieldOf(moved), unitOf(view, unit));
}

export interface Sighting {
  unit: string;
  /** How far into the moves. */
  at: number;
  outOfRange?: true;
}

/** The known enemy units that would have these moves in sight and range, or just in sight if they are prepared. */
export function whoWouldSee(view: View, id: string, moves: Move[]): Sighting[] {
  const mover = unitOf(view, id);
  const routes = moves.map(({ figure, path = [] }) => ({ figure, path, prone: false, allowance: Infinity }));
  const watch = battlefieldOf(view).watch(mover, routes);
  return unitsOf(view, opponentOf(mover.side)).flatMap((unit) => {
    const lookout = { unit, trigger: null, wait: 0 };
    const sight =
      watch.firstSight(lookout) ?? (unit.prepared && watch.firstSight({ ...lookout, anyRange: true }));
    return sight
      ? [{ unit: unit.id, at: sight.at, ...(sight.figures.length === 0 && { outOfRange: true }) }]
      : [];
  });
}
