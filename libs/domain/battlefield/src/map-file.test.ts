import { mapFileSchema, outlineFileSchema, placeFileSchema, poseFrom, tableFrom, tableSchema } from '.';
import { across, box, point, shape } from './testing/positions';

const mapWith = (...terrain: unknown[]) => ({ width: 48, depth: 48, terrain });

test('a map in inches becomes a table in hundredths', () => {
  const hill = { ...shape('hill', 1, 1, 4.25, 1, 4.25, 1, 1, 3, 1, 1), name: 'Hill 265' };
  const table = tableFrom(mapFileSchema.parse(mapWith(hill, { ...across('lowWall', 9), material: 'brick' })));
  expect(tableSchema.parse(table)).toEqual({
    width: 4800,
    depth: 4800,
    pieces: [],
    smoke: [],
    terrain: [
      {
        kind: 'hill',
        name: 'Hill 265',
        points: [point(1, 1), point(4.25, 1), point(1, 3)],
        level: 1,
        material: null,
      },
      { kind: 'lowWall', name: null, points: [point(9, 0), point(9, 48)], level: 0, material: 'brick' },
    ],
  });
});

test('a hedge may close on itself', () => {
  const { terrain } = tableFrom(mapFileSchema.parse(mapWith(shape('hedge', 1, 1, 5, 1, 5, 5, 1, 1))));
  expect(terrain[0]?.points).toHaveLength(4);
});

test.each([
  ['a bow tie', shape('woods', 0, 0, 4, 4, 4, 0, 0, 4), 'terrain.0.points: This outline crosses itself'],
  ['an area of two points', shape('woods', 0, 0, 4, 4), 'at least 3 different points'],
  ['a flat area', shape('water', 0, 0, 2, 2, 4, 4), 'enclose no area'],
  ['a line going nowhere', shape('hedge', 1, 1, 1.001, 1), 'at least 2 different points'],
  ['a stray point', shape('road', 1, 1, 50, 1), 'terrain.0.points.1: The point [50, 1] is off the table'],
  ['a level on a wood', { ...box('woods', 1, 1, 2, 2), level: 2 }, 'Only a hill has a level'],
  ['a misspelt key', { ...box('hill', 1, 1, 2, 2), levle: 2 }, 'levle'],
  ['a point written as an object', { kind: 'road', points: [{ x: 1, y: 1 }] }, 'Write a point as [x, y]'],
  ['too many points', { kind: 'woods', points: Array(101).fill([1, 1]) }, 'at most 100 points'],
])('%s is refused', (_, terrain, message) => {
  const issues = mapFileSchema.safeParse(mapWith(terrain)).error?.issues ?? [];
  expect(issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`)).toEqual([
    expect.stringContaining(message),
  ]);
});

test('500 terrain pieces are the most', () => {
  const parse = (count: number) => mapFileSchema.safeParse(mapWith(...Array(count).fill(across('road', 1))));
  expect(parse(500).success).toBe(true);
  expect(parse(501).error?.issues[0]?.message).toBe('A map holds at most 500 terrain pieces.');
});

test('a zone is checked like an area', () => {
  expect(outlineFileSchema.safeParse(box('field', 0, 0, 4, 4).points).success).toBe(true);
  expect(outlineFileSchema.safeParse([]).error?.issues[0]?.message).toContain('at least 3');
});

test('a place takes the default facing only when it has none', () => {
  expect(poseFrom(placeFileSchema.parse({ x: 1.5, y: 2 }), 90)).toEqual({ x: 150, y: 200, facing: 90 });
  expect(poseFrom(placeFileSchema.parse({ x: 1.5, y: 2, facing: 360 }), 90).facing).toBe(0);
});
