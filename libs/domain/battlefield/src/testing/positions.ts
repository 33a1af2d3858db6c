import fc from 'fast-check';
import { inches, tableFrom } from '..';
import type { MapFile, MovementRules, Piece, Point, SightRules, Table, TerrainKind } from '..';

// Positions in tests are written in inches, on a table 48 inches square.

export type Drawn = MapFile['terrain'][number];

export const point = (x: number, y: number): Point => ({ x: inches(x), y: inches(y) });

/** A rectangular base, 1 inch wide and 2 long. */
export function tank(x: number, y: number, facing = 0, side = 'blue'): Piece {
  const base = { shape: 'rectangle', width: 100, length: 200 } as const;
  return { id: `${side} at ${x},${y}`, side, base, pose: { ...point(x, y), facing } };
}

/** A round base, 1 inch across. */
export function figure(x: number, y: number, side = 'blue'): Piece {
  return { ...tank(x, y, 0, side), base: { shape: 'round', width: 100, length: 100 } };
}

export function shape(kind: TerrainKind, ...coordinates: number[]): Drawn {
  const xs = coordinates.filter((_, index) => index % 2 === 0);
  return { kind, points: xs.map((x, index) => [x, coordinates[index * 2 + 1]!]) };
}

export function box(kind: TerrainKind, west: number, north: number, east: number, south: number): Drawn {
  return shape(kind, west, north, east, north, east, south, west, south);
}

/** A line from the north edge to the south edge. */
export const across = (kind: TerrainKind, x: number): Drawn => shape(kind, x, 0, x, 48);

export function tableOf(terrain: Drawn[], ...pieces: Piece[]): Table {
  return { ...tableFrom({ width: 48, depth: 48, terrain }), pieces };
}

export const sightRules: SightRules = {
  blocking: ['woods', 'building', 'hill', 'hedge', 'wall'],
  seeInto: { woods: 100 },
  seeWithin: { woods: 100 },
  seeThroughWithin: { hedge: 50 },
  seenOverFromHills: ['hedge'],
  smokeBlocks: true,
  needsHalfBase: true,
};

export const movementRules: MovementRules = {
  costs: { woods: 2, broken: 3 },
  impassable: ['building', 'water', 'wall'],
  obstacles: ['hedge'],
};

export const seeded = { seed: 1944, numRuns: 300 };

// Whole inches come up often, because lines through corners and along sides are where geometry goes wrong.
const anyCoordinate = fc.oneof(
  fc.integer({ min: 2, max: 24 }),
  fc.integer({ min: 200, max: 2400 }).map((hundredths) => hundredths / 100),
);
const anySize = fc.integer({ min: 1, max: 6 });
const anyKind = fc.constantFrom<TerrainKind>('woods', 'building', 'hill', 'broken', 'hedge', 'wall');

export const anyPoint = fc.tuple(anyCoordinate, anyCoordinate).map(([x, y]) => point(x, y));
export const anyPath = fc.array(anyPoint, { minLength: 1, maxLength: 3 });

export const anyPiece = (side = 'blue') =>
  fc
    .tuple(anyCoordinate, anyCoordinate, fc.nat(359), fc.boolean())
    .map(([x, y, facing, isTank]) => (isTank ? tank(x, y, facing, side) : figure(x, y, side)));

const anyTerrain = fc
  .tuple(anyKind, anyCoordinate, anyCoordinate, anySize, anySize, fc.boolean())
  .map(([kind, x, y, wide, deep, isConcave]) =>
    isConcave
      ? shape(kind, x, y, x + wide, y + deep / 2, x + wide * 2, y, x + wide, y + deep)
      : box(kind, x, y, x + wide, y + deep),
  );

export const anyTable = fc
  .tuple(
    fc.array(anyTerrain, { minLength: 2, maxLength: 10 }),
    fc.array(anyPiece('red'), { maxLength: 5 }),
    fc.array(anyPoint, { maxLength: 1 }),
  )
  .map(([terrain, pieces, clouds]) => ({
    ...tableOf(terrain, ...pieces),
    smoke: clouds.map((centre) => ({ id: 'cloud', centre, radius: 200 })),
  }));
