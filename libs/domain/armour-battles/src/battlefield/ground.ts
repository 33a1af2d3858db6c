import type { Side } from '@sandtable/battle';
import {
  gap,
  inches,
  onlyPieces,
  pieceOf,
  standingProblem,
  type CoverRules,
  type MovementRules,
  type Piece,
  type Point,
  type Pose,
  type SightRules,
  type Table,
  type Terrain,
} from '@sandtable/battlefield';
import { knownEnemies, unitOf } from '../rules/forces';
import type { Unit } from '../schemas/forces';
import type { Ground, State } from '../schemas/state';

/** How close a unit must be to a hedge to see through it or shelter behind it. */
export const NEXT_TO = inches(1);
export const SPOTTING_RANGE = inches(6);
export const OBJECTIVE_RANGE = inches(4);

export const SIGHT: SightRules = {
  blocking: ['wall', 'hedge', 'building', 'hill', 'woods'],
  seeInto: { woods: inches(1) },
  seeWithin: { woods: inches(1) },
  seeThroughWithin: { hedge: NEXT_TO },
  seenOverFromHills: ['hedge'],
  smokeBlocks: true,
  needsHalfBase: true,
};

export const GOING: MovementRules = {
  costs: { woods: 2, broken: 2 },
  impassable: ['building', 'wall', 'water'],
  obstacles: ['hedge', 'lowWall'],
};

export const LIGHT_COVER: CoverRules = { kinds: ['woods', 'hedge', 'lowWall'] };

export function groundOf({ ground }: State): Ground {
  if (!ground) throw new Error('This battle has no map.');
  return ground;
}

export function pieceFor(state: State, { id }: { id: string }): Piece {
  const piece = pieceOf(groundOf(state).table, id);
  if (!piece) throw new Error(`"${id}" is not on the table.`);
  return piece;
}

export function impactMarkerOf(state: State, battery: string): Point | undefined {
  return groundOf(state).impactMarkers.find(({ id }) => id === battery)?.point;
}

/** The table without the enemy's hidden units. */
export function tableKnownTo(state: State, side: Side): Table {
  const { table } = groundOf(state);
  const unknown = state.units.filter((unit) => unit.hidden && unit.side !== side);
  return unknown.length === 0
    ? table
    : onlyPieces(table, ({ id }) => !unknown.some((unit) => unit.id === id));
}

export function nearestEnemy(state: State, unit: Unit): Piece | undefined {
  const piece = pieceFor(state, unit);
  const enemies = knownEnemies(state, unit.side).map((enemy) => pieceFor(state, enemy));
  return enemies.reduce<Piece | undefined>(
    (best, enemy) => (best && gap(piece, best) <= gap(piece, enemy) ? best : enemy),
    undefined,
  );
}

const OBSTACLE_WORDS: Partial<Record<Terrain['kind'], string>> = {
  building: 'a building',
  wall: 'a tall wall',
  water: 'deep water',
};

export function terrainInWords({ kind, name }: Terrain): string {
  const words = OBSTACLE_WORDS[kind] ?? kind;
  return name ? `${words} (${name})` : words;
}

export function placeProblem(state: State, table: Table, unit: Unit, pose: Pose): string | undefined {
  const problem = standingProblem(
    table,
    { id: unit.id, side: unit.side, base: unit.profile.base, pose },
    GOING,
  );
  if (!problem) return undefined;
  if (problem.by === 'edge') return `${unit.name} would be partly off the table.`;
  return `${unit.name} would overlap ${problem.by === 'terrain' ? terrainInWords(problem.terrain) : unitOf(state, problem.piece).name}.`;
}
