import * as z from 'zod';
import { pointSchema, poseSchema } from './point-schemas';
import { MAX_LENGTH } from './points';
import { MAX_LEVEL, MAX_OUTLINE_POINTS, MAX_TERRAIN_PIECES } from './table';

const lengthSchema = z.int().min(1).max(MAX_LENGTH);

export const terrainKindSchema = z
  .enum(['woods', 'building', 'hill', 'water', 'broken', 'field', 'road', 'hedge', 'wall', 'lowWall'])
  .meta({ id: 'TerrainKind', description: 'Roads, hedges and walls are lines; the other kinds are areas.' });

export const terrainSchema = z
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

export const pieceSchema = z
  .object({
    id: z.string().describe('The unit or figure that it stands for.'),
    side: z.string().describe('Whose it is. Pieces of one side are friends.'),
    base: baseSchema.describe('The ground that it covers.'),
    pose: poseSchema.describe('Where it stands.'),
  })
  .meta({ id: 'Piece', description: 'A model on the table.' });

export const smokeSchema = z
  .object({
    id: z.string().describe('Tells one cloud from another.'),
    centre: pointSchema.describe('The middle of the cloud.'),
    radius: lengthSchema.describe('How far it spreads, in hundredths of an inch.'),
  })
  .meta({ id: 'Smoke', description: 'A round cloud of smoke.' });

export const tableSchema = z
  .object({
    width: lengthSchema.describe('From west to east, in hundredths of an inch.'),
    depth: lengthSchema.describe('From north to south, in hundredths of an inch.'),
    terrain: z.array(terrainSchema).max(MAX_TERRAIN_PIECES).describe('The terrain, in drawing order.'),
    pieces: z.array(pieceSchema).describe('The models on the table.'),
    smoke: z.array(smokeSchema).describe('The smoke on the table.'),
  })
  .meta({ id: 'Table', description: 'The playing surface and everything on it.' });
