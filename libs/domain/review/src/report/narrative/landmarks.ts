import {
  centreOf,
  distance,
  isArea,
  pointInPolygon,
  type Point,
  type TerrainKind,
} from '@sandtable/battlefield';
import type { TableSketch } from '../../analysis';

/** In hundredths of an inch, from a landmark's middle or one of its corners. */
const NEAR = 500;
const AT_AN_OBJECTIVE = 300;

const UNDERFOOT: readonly TerrainKind[] = ['building', 'woods', 'broken', 'field', 'hill'];

export interface Whereabouts {
  name: string;
  relation: 'in' | 'on' | 'at' | 'near';
}

/** "Long Wood" is a name, but "Old pits" are the old pits. One word may be either, so it keeps its capital. */
export function placeName(name: string): string {
  if (/^the /i.test(name)) return `the${name.slice(3)}`;
  if (/^\p{Lu}\p{Ll}+$/u.test(name)) return `the ${name}`;
  return /^\p{Lu}[\p{Ll} ]+$/u.test(name) ? `the ${name.toLowerCase()}` : name;
}

/** The named terrain or objective that best says where a point is. */
export function whereaboutsOf(point: Point, { table, objectives }: TableSketch): Whereabouts | undefined {
  const areas = table.terrain.flatMap(({ name, kind, points }) =>
    name && isArea(kind) ? [{ name, kind, points }] : [],
  );
  const gaps = [
    ...objectives.map(({ name, at }) => ({ name, gap: distance(at, point) - AT_AN_OBJECTIVE })),
    ...areas.map(({ name, points }) => ({
      name,
      gap: Math.min(...[centreOf(points), ...points].map((corner) => distance(corner, point))),
    })),
  ];
  const [nearest] = gaps.sort((a, b) => a.gap - b.gap);
  if (nearest && nearest.gap < 0) return { name: placeName(nearest.name), relation: 'at' };
  const [under] = UNDERFOOT.flatMap((kind) =>
    areas.filter((area) => area.kind === kind && pointInPolygon(point, area.points)),
  );
  if (under) return { name: placeName(under.name), relation: under.kind === 'hill' ? 'on' : 'in' };
  return nearest && nearest.gap <= NEAR ? { name: placeName(nearest.name), relation: 'near' } : undefined;
}

/** " in Long Wood", or nothing where the map has no name for it. */
export function whereInWords(point: Point | null, sketch: TableSketch | null): string {
  const where = point && sketch && whereaboutsOf(point, sketch);
  return where ? ` ${where.relation} ${where.name}` : '';
}
