import * as z from 'zod';
import { normalBearing } from './bearings';
import { isPointOnTable } from './edges';
import { inches } from './lengths';
import { MAX_LENGTH, samePoint, type Point, type Pose } from './points';
import { crossesItself, isFlat } from './polygons';
import { terrainKindSchema } from './table-schemas';
import { isArea, MAX_LEVEL, MAX_OUTLINE_POINTS, MAX_TERRAIN_PIECES, type Table, type Terrain } from './table';

const MAX_INCHES = MAX_LENGTH / inches(1);

const coordinateSchema = z.number().min(-MAX_INCHES).max(MAX_INCHES);
const sizeSchema = z.number().min(1).max(MAX_INCHES);

const pointsSchema = z
  .array(z.tuple([coordinateSchema, coordinateSchema], 'Write a point as [x, y], in inches.'))
  // Aborting keeps an oversized list away from the self-crossing check, which compares every pair of sides.
  .max(MAX_OUTLINE_POINTS, { error: `Use at most ${MAX_OUTLINE_POINTS} points.`, abort: true });

export const outlineFileSchema = pointsSchema
  .superRefine((points, context) => {
    const message = areaProblem(outlineFrom(points));
    if (message) context.addIssue({ code: 'custom', message });
  })
  .describe('The corners of an area in order, each as [x, y] in inches.');

export const placeFileSchema = z.strictObject({
  x: coordinateSchema.describe('Inches east of the west edge.'),
  y: coordinateSchema.describe('Inches south of the north edge.'),
  facing: z.int().min(0).max(360).optional().describe('Degrees clockwise from north.'),
});
export type PlaceFile = z.infer<typeof placeFileSchema>;

const terrainFileSchema = z
  .strictObject({
    kind: terrainKindSchema,
    name: z.string().min(1).max(100).optional().describe('Its name on the map.'),
    points: pointsSchema.describe('The corners of an area, or the course of a line, as [x, y] in inches.'),
    level: z.int().min(0).max(MAX_LEVEL).optional().describe('The height of a hill; 1 if left out.'),
    material: z.string().min(1).max(100).optional().describe('A key that the ruleset may look up.'),
  })
  .superRefine(({ kind, points, level }, context) => {
    const message = isArea(kind) ? areaProblem(outlineFrom(points)) : lineProblem(courseFrom(points));
    if (message) context.addIssue({ code: 'custom', path: ['points'], message });
    if (level && kind !== 'hill') {
      context.addIssue({ code: 'custom', path: ['level'], message: 'Only a hill has a level.' });
    }
  });
type TerrainFile = z.infer<typeof terrainFileSchema>;

export const mapFileSchema = z
  .strictObject({
    width: sizeSchema.describe('From west to east, in inches.'),
    depth: sizeSchema.describe('From north to south, in inches.'),
    terrain: z
      .array(terrainFileSchema)
      .max(MAX_TERRAIN_PIECES, `A map holds at most ${MAX_TERRAIN_PIECES} terrain pieces.`)
      .describe('The terrain, in drawing order.'),
  })
  .superRefine((map, context) => {
    map.terrain.forEach(({ points }, piece) => {
      const stray = points.find(([x, y]) => !isPointOnTable(map, { x, y }));
      if (!stray) return;
      context.addIssue({
        code: 'custom',
        path: ['terrain', piece, 'points', points.indexOf(stray)],
        message: `The point [${stray.join(', ')}] is off the table, which is ${map.width} by ${map.depth} inches.`,
      });
    });
  });
export type MapFile = z.infer<typeof mapFileSchema>;

function areaProblem(outline: readonly Point[]): string | null {
  if (outline.length < 3) return 'An area needs at least 3 different points.';
  if (isFlat(outline)) return 'These points lie on one line, so they enclose no area.';
  if (crossesItself(outline)) return 'This outline crosses itself. List its corners in order round the area.';
  return null;
}

function lineProblem(course: readonly Point[]): string | null {
  return course.length < 2 ? 'A line needs at least 2 different points.' : null;
}

// What is worked out about terrain goes by its identity, so battles on one map share the work.
const terrains = new WeakMap<MapFile['terrain'], Terrain[]>();

export function tableFrom(map: MapFile): Table {
  let terrain = terrains.get(map.terrain);
  if (!terrain) terrains.set(map.terrain, (terrain = map.terrain.map(terrainFrom)));
  return { width: inches(map.width), depth: inches(map.depth), terrain, pieces: [], smoke: [] };
}

function terrainFrom({ kind, name, points, level, material }: TerrainFile): Terrain {
  return {
    kind,
    name: name ?? null,
    points: isArea(kind) ? outlineFrom(points) : courseFrom(points),
    level: level ?? (kind === 'hill' ? 1 : 0),
    material: material ?? null,
  };
}

export function poseFrom(place: PlaceFile, defaultFacing: number): Pose {
  return { x: inches(place.x), y: inches(place.y), facing: normalBearing(place.facing ?? defaultFacing) };
}

/** Drawing tools often repeat the first corner at the end, so that repeat is dropped. */
export function outlineFrom(points: readonly (readonly [number, number])[]): Point[] {
  const course = courseFrom(points);
  const [first] = course;
  const last = course.at(-1);
  return first && last && first !== last && samePoint(first, last) ? course.slice(0, -1) : course;
}

function courseFrom(points: readonly (readonly [number, number])[]): Point[] {
  return points
    .map(([x, y]) => ({ x: inches(x), y: inches(y) }))
    .filter((point, index, all) => {
      const previous = all[index - 1];
      return !previous || !samePoint(previous, point);
    });
}
