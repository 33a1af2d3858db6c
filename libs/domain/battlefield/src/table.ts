import { findById } from '@sandtable/battle';
import type * as z from 'zod';
import type { Pose } from './points';
import type {
  baseSchema,
  pieceSchema,
  smokeSchema,
  tableSchema,
  terrainKindSchema,
  terrainSchema,
} from './table-schemas';

export const MAX_TERRAIN_PIECES = 500;
export const MAX_OUTLINE_POINTS = 100;
export const MAX_LEVEL = 20;
export type TerrainKind = z.infer<typeof terrainKindSchema>;

export function isArea(kind: TerrainKind): boolean {
  return kind !== 'road' && kind !== 'hedge' && kind !== 'wall' && kind !== 'lowWall';
}
export type Terrain = z.infer<typeof terrainSchema>;
export type Base = z.infer<typeof baseSchema>;
export type Piece = z.infer<typeof pieceSchema>;
export type Smoke = z.infer<typeof smokeSchema>;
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
