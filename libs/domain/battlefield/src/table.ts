import { findById } from '@sandtable/battle';
import * as z from 'zod';
import { MAX_LENGTH, pointSchema, poseSchema, type Pose } from './points';

export const MAX_TERRAIN_PIECES = 500;
export const MAX_OUTLINE_POINTS = 100;
export const MAX_LEVEL = 20;

const lengthSchema = z.int().min(1).max(MAX_LENGTH);

export const terrainKindSchema = z
  .enum(['woods', 'building', 'hill', 'water', 'broken', 'field', 'road', 'hedge', 'wall', 'lowWall'])
  .meta({ id: 'TerrainKind', description: 'Roads, hedges and walls are lines; the other kinds are areas.' });
export type TerrainKind = z.infer<typeof terrainKindSchema>;

export function isArea(kind: TerrainKind): boolean {
  return kind !== 'road' && kind !== 'hedge' && kind !== 'wall' && kind !== 'lowWall';
}

const terrainSchema = z
  .object({
    kind: terrainKindSchema.describe('What it is.'),
    name: z.string().nullable().describe('Its name on the map, if it has one.'),
    points: z
      .array(pointSchema)
      .min(2)
      .max(MAX_OUTLINE_POINTS)
      .describe('The corners of an area, or the course of a line.'),
    level: z.int().min(0).max(MAX_LEVEL).describe('The height of a hill; 0 for other terrain.'),
    material: z.string().nullable().describe('What it is made of, as a key that a ruleset may look up.'),
  })
  .meta({ id: 'Terrain', description: 'One piece of terrain.' });
export type Terrain = z.infer<typeof terrainSchema>;

export const baseSchema = z
  .object({
    shape: z
      .enum(['rectangle', 'round'])
      .meta({ id: 'BaseShape', description: 'The shape of a base.' })
      .describe('Its shape.'),
    width: lengthSchema.describe('From side to side, or the diameter, in hundredths of an inch.'),
    length: lengthSchema.describe('From front to back, in hundredths of an inch. A round base ignores it.'),
  })
  .meta({ id: 'Base', description: 'The ground that a model covers.' });
export type Base = z.infer<typeof baseSchema>;

const pieceSchema = z
  .object({
    id: z.string().describe('The unit or figure that it stands for.'),
    side: z.string().describe('Whose it is. Pieces of one side are friends.'),
    base: baseSchema.describe('The ground that it covers.'),
    pose: poseSchema.describe('Where it stands.'),
  })
  .meta({ id: 'Piece', description: 'A model on the table.' });
export type Piece = z.infer<typeof pieceSchema>;

export const smokeSchema = z
  .object({
    id: z.string().describe('Tells one cloud from another.'),
    centre: pointSchema.describe('The middle of the cloud.'),
    radius: lengthSchema.describe('How far it spreads, in hundredths of an inch.'),
  })
  .meta({ id: 'Smoke', description: 'A round cloud of smoke.' });
export type Smoke = z.infer<typeof smokeSchema>;

export const tableSchema = z
  .object({
    width: lengthSchema.describe('From west to east, in hundredths of an inch.'),
    depth: lengthSchema.describe('From north to south, in hundredths of an inch.'),
    terrain: z.array(terrainSchema).max(MAX_TERRAIN_PIECES).describe('The terrain, in drawing order.'),
    pieces: z.array(pieceSchema).describe('The models on the table.'),
    smoke: z.array(smokeSchema).describe('The smoke on the table.'),
  })
  .meta({ id: 'Table', description: 'The playing surface and everything on it.' });
export type Table = z.infer<typeof tableSchema>;

export function pieceOf({ pieces }: Table, id: string): Piece | undefined {
  return findById(pieces, id, (piece) => piece.id === id);
}

// V8 gives each spread in the source a layout of its own, and slows down wherever it meets more than four. So tables
// and pieces are copied field by field.

/** The same piece somewhere else. */
export function posed({ id, side, base }: Piece, pose: Pose): Piece {
  return { id, side, base, pose };
}

/** The same ground with other pieces on it, and perhaps other smoke. */
export function holding(table: Table, pieces: Piece[], smoke = table.smoke): Table {
  return { width: table.width, depth: table.depth, terrain: table.terrain, pieces, smoke };
}

/** Adds a piece, or replaces the one with its id. */
export function withPiece(table: Table, piece: Piece): Table {
  return holding(table, including(table.pieces, piece));
}

export function withPose(table: Table, id: string, pose: Pose): Table {
  return holding(
    table,
    table.pieces.map((piece) => (piece.id === id ? posed(piece, pose) : piece)),
  );
}

export function withoutPiece(table: Table, id: string): Table {
  return onlyPieces(table, (piece) => piece.id !== id);
}

/** If all are kept it is the same table, so what is remembered about it still holds. */
export function onlyPieces(table: Table, keep: (piece: Piece) => boolean): Table {
  const kept = table.pieces.filter(keep);
  return kept.length === table.pieces.length ? table : holding(table, kept);
}

/** Adds a cloud, or replaces the one with its id. */
export function withSmoke(table: Table, smoke: Smoke): Table {
  return holding(table, table.pieces, including(table.smoke, smoke));
}

export function withoutSmoke(table: Table, id: string): Table {
  return holding(
    table,
    table.pieces,
    table.smoke.filter((cloud) => cloud.id !== id),
  );
}

function including<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}
