import fc from 'fast-check';
import {
  distance,
  findRoute,
  lastStandingPoint,
  pathAfter,
  pathLength,
  pathUpTo,
  poseAlong,
  reach,
  slide,
  standingProblem,
  survey,
  type Piece,
} from '.';
import {
  across,
  anyPath,
  anyPiece,
  anyPoint,
  anyTable,
  box,
  figure,
  movementRules as rules,
  point,
  seeded,
  shape,
  tableOf,
  tank,
  type Drawn,
} from './testing/positions';

const mover = tank(10, 10, 90);
const east = [point(30, 10)];
const enemy = (x: number, y: number, facing = 0): Piece => tank(x, y, facing, 'red');

describe('a path', () => {
  const start = { ...point(10, 10), facing: 7 };
  const path = [point(14, 10), point(14, 10), point(14, 13)];

  test.each([
    [0, start, [], [point(14, 10), point(14, 13)]],
    [400, { ...point(14, 10), facing: 90 }, [point(14, 10)], [point(14, 13)]],
    [500, { ...point(14, 11), facing: 180 }, [point(14, 10), point(14, 11)], [point(14, 13)]],
    [900, { ...point(14, 13), facing: 180 }, [point(14, 10), point(14, 13)], []],
  ])('cut at %i', (at, pose, before, after) => {
    expect([poseAlong(start, path, at), pathUpTo(start, path, at), pathAfter(start, path, at)]).toEqual([
      pose,
      before,
      after,
    ]);
  });
});

describe('cost', () => {
  const table = tableOf([box('woods', 12, 5, 16, 15), box('broken', 15, 5, 17, 15), across('hedge', 20)]);

  test('the dearest area counts, and a crossing says what was spent before it', () => {
    expect(survey(table, mover, east, rules)).toEqual({
      length: 2000,
      cost: 2700,
      crossings: [{ terrain: table.terrain[2], at: 1000, costBefore: 1700 }],
      blocked: null,
    });
  });

  test('a waypoint on a hedge is one crossing, and there and back is two', () => {
    const crossings = (...path: number[]) =>
      survey(
        table,
        mover,
        path.map((x) => point(x, 10)),
        rules,
      ).crossings.map(({ at }) => at);
    expect(crossings(20, 25)).toEqual([1000]);
    expect(crossings(25, 18)).toEqual([1000, 2000]);
  });

  test.each([
    [0, 0],
    [200, 200],
    [601, 400],
    [1700, 1000],
    [9000, 2000],
  ])('a budget of %i buys %i', (budget, at) => {
    expect(reach(table, mover, east, rules, budget)).toBe(at);
  });

  test('a path cut at its reach is within the budget', () => {
    fc.assert(
      fc.property(anyTable, anyPiece(), anyPath, fc.nat(3000), (table, piece, path, budget) => {
        const cut = pathUpTo(piece.pose, path, reach(table, piece, path, rules, budget));
        expect(survey(table, piece, cut, rules).cost).toBeLessThanOrEqual(budget);
      }),
      seeded,
    );
  });
});

describe('what blocks a path', () => {
  test.each<[string, Drawn[], Piece[], object | null]>([
    ['a building', [box('building', 20, 5, 25, 15)], [], { by: 'terrain', at: 950 }],
    ['a wall before an enemy', [across('wall', 15)], [enemy(20, 10)], { by: 'terrain', at: 450 }],
    [
      'an enemy before a wall',
      [across('wall', 25)],
      [enemy(20, 10)],
      { by: 'enemy', piece: 'red at 20,10', at: 850 },
    ],
    ['an enemy that clips the base', [], [enemy(20, 11.4)], { by: 'enemy', at: 850 }],
    ['an enemy figure', [], [figure(20, 10, 'red')], { by: 'enemy', at: 850 }],
    ['an enemy touching the nose', [], [enemy(11.5, 10)], { by: 'enemy', at: 0 }],
    ['not an enemy touching the tail', [], [enemy(8.5, 10)], null],
    ['not an enemy that is only brushed', [], [enemy(20, 11.5)], null],
    ['not a friend', [], [tank(20, 10)], null],
    ['a building that clips the base', [box('building', 20, 10.3, 25, 15)], [], { by: 'terrain', at: 960 }],
    ['not a building that is only brushed', [box('building', 20, 10.5, 25, 15)], [], null],
    [
      'a gap that is too narrow',
      [shape('wall', 20, 0, 20, 9.5), shape('wall', 20, 10.49, 20, 48)],
      [],
      { by: 'terrain' },
    ],
    [
      'not a gap of its own width',
      [shape('wall', 20, 0, 20, 9.5), shape('wall', 20, 10.5, 20, 48)],
      [],
      null,
    ],
    [
      'not an alley that it starts wedged in',
      [box('building', 5, 5, 15, 9.9), box('building', 5, 10.1, 15, 15)],
      [],
      null,
    ],
    [
      'a wall, though it starts wedged',
      [box('building', 5, 5, 15, 9.9), across('wall', 20)],
      [],
      { at: 1000 },
    ],
    ['not the water that it starts in', [box('water', 5, 5, 15, 15)], [], null],
  ])('%s', (_, terrain, pieces, blocked) => {
    expect(survey(tableOf(terrain, mover, ...pieces), mover, east, rules)).toMatchObject({ blocked });
  });

  test('the edge', () => {
    expect(survey(tableOf([]), mover, [point(12, 10), point(12, -5)], rules).blocked).toEqual({
      by: 'edge',
      edge: 'north',
      at: 1150,
    });
  });

  test.each([
    ['the edge', tank(1, 10, 90), []],
    ['a building', tank(10, 10), [box('building', 5, 5, 9.5, 15)]],
  ])('a tank that touches %s may turn away from it', (_, piece, terrain) => {
    expect(survey(tableOf(terrain), piece, [point(20, 20)], rules).blocked).toBeNull();
  });

  test('a base that is partly off the table may come back, but may not leave', () => {
    expect(survey(tableOf([]), tank(0.1, 10), [point(5, 10)], rules).blocked).toBeNull();
    expect(survey(tableOf([]), tank(0.1, 10), [point(-1, 10)], rules).blocked?.by).toBe('edge');
  });

  test('a tank alongside an enemy may turn away, but not drive through it', () => {
    const table = tableOf([], enemy(11, 10));
    expect(survey(table, tank(10, 10), [point(5, 10)], rules).blocked).toBeNull();
    expect(survey(table, tank(10, 10), east, rules).blocked).toMatchObject({ by: 'enemy', at: 0 });
  });

  test('a waypoint on a wall, or on the side of a building, is no way through', () => {
    const corner = tableOf([shape('wall', 25, 5, 20, 10, 25, 15)]);
    expect(survey(corner, mover, [point(20, 10), point(30, 10)], rules).blocked?.at).toBe(950);
    const ell = tableOf([shape('building', 15, 12, 20, 12, 20, 5, 25, 5, 25, 20, 15, 20)]);
    expect(survey(ell, mover, [point(17, 12), point(30, 12)], rules).blocked?.by).toBe('terrain');
  });

  test('a figure overlaps nothing before the point where it is stopped', () => {
    fc.assert(
      fc.property(anyTable, anyPoint, anyPath, (table, { x, y }, path) => {
        const piece = figure(x / 100, y / 100);
        fc.pre(standingProblem(table, piece, rules) === null);
        const { blocked, length } = survey(table, piece, path, rules);
        // Poses along a path are rounded, so the check allows them a hundredth or two.
        const base = { ...piece.base, width: 96 };
        for (let at = 0; at <= (blocked?.at ?? length); at += 20) {
          const pose = poseAlong(piece.pose, path, at);
          if (standingProblem(table, { ...piece, base, pose }, rules)) return false;
        }
        return true;
      }),
      seeded,
    );
  });
});

describe('standing', () => {
  const table = tableOf(
    [box('building', 20, 5, 25, 15), across('wall', 40), across('hedge', 30)],
    mover,
    tank(15, 10),
  );

  test.each([
    ['over the edge', tank(0.4, 10), { by: 'edge' }],
    ['with a corner in a building', tank(19.6, 4.1), { by: 'terrain', terrain: table.terrain[0] }],
    ['wholly in a building', tank(22, 10), { by: 'terrain', terrain: table.terrain[0] }],
    ['astride a wall', figure(40.2, 10), { by: 'terrain', terrain: table.terrain[1] }],
    ['on a friend', tank(15.5, 10), { by: 'piece', piece: 'blue at 15,10' }],
    ['against a building', tank(19.5, 10), null],
    ['astride a hedge', tank(30, 10), null],
    ['in its own place', mover, null],
  ])('%s', (_, piece, problem) => expect(standingProblem(table, piece, rules)).toEqual(problem));

  test.each([
    [200, 200],
    [523, 350],
    [700, 700],
    [1000, 900],
  ])('asked to stop at %i, it stops at %i', (at, expected) => {
    expect(lastStandingPoint(table, mover, east, at, rules)).toBe(expected);
  });

  test('a facing that is kept changes the room needed', () => {
    expect(lastStandingPoint(table, mover, east, 1000, rules, 0)).toBe(950);
  });

  test('a path cut at its last standing point ends where the piece can stand', () => {
    fc.assert(
      fc.property(anyTable, anyPiece(), anyPath, fc.nat(3000), (table, piece, path, limit) => {
        fc.pre(standingProblem(table, piece, rules) === null);
        const at = lastStandingPoint(table, piece, path, limit, rules);
        const cut = pathUpTo(piece.pose, path, at);
        expect(at).toBeLessThanOrEqual(limit);
        for (const pose of [poseAlong(piece.pose, path, at), poseAlong(piece.pose, cut, Infinity)]) {
          expect(standingProblem(table, { ...piece, pose }, rules)).toBeNull();
        }
      }),
      seeded,
    );
  });
});

describe('a push', () => {
  test.each<[string, Drawn[], Piece[], number]>([
    ['through a wood', [box('woods', 12, 5, 16, 15)], [], 20],
    ['to a wall', [across('wall', 15)], [], 14.5],
    [
      'to a gap that it fits only end on',
      [shape('wall', 15, 0, 15, 9.2), shape('wall', 15, 10.8, 15, 48)],
      [],
      14.5,
    ],
    ['to an enemy', [], [enemy(15, 10)], 14],
    ['through a friend', [], [tank(15, 10)], 20],
    ['short of a friend', [], [tank(20.5, 10)], 19.5],
  ])('%s', (_, terrain, pieces, x) => {
    expect(slide(tableOf(terrain, ...pieces), tank(10, 10), 90, 1000, rules)).toEqual({
      ...point(x, 10),
      facing: 0,
    });
  });

  test('to the edge', () => {
    expect(slide(tableOf([]), tank(10, 10), 0, 2000, rules)).toEqual({ ...point(10, 1), facing: 0 });
  });

  test('always ends where the piece can stand', () => {
    fc.assert(
      fc.property(anyTable, anyPiece(), fc.nat(359), fc.nat(2000), (table, piece, heading, length) => {
        fc.pre(standingProblem(table, piece, rules) === null);
        const pose = slide(table, piece, heading, length, rules);
        expect(standingProblem(table, { ...piece, pose }, rules)).toBeNull();
      }),
      seeded,
    );
  });
});

describe('a route', () => {
  const goal = point(30, 10);
  const routeOver = (...terrain: Drawn[]) => findRoute(tableOf(terrain), figure(10, 10), goal, rules);

  test('is straight when nothing impassable is in the way', () => {
    expect(routeOver(box('woods', 18, 8, 22, 20))).toEqual([goal]);
  });

  test('takes the short way round a building, with room for the base', () => {
    expect(routeOver(box('building', 18, 8, 22, 20))).toEqual([point(17.45, 7.45), point(22.55, 7.45), goal]);
  });

  test('finds the gate in a wall', () => {
    const route = routeOver(shape('wall', 20, 0, 20, 30), shape('wall', 20, 32, 20, 48));
    expect(route).toEqual([point(19.45, 30.55), point(20.55, 30.55), goal]);
  });

  test('takes a tank through a gap that is barely wide enough, and round one that is not', () => {
    const through = (south: number) =>
      findRoute(tableOf([box('water', 18, 0, 22, 20), box('water', 18, south, 22, 40)]), mover, goal, rules)!;
    expect(Math.max(...through(21.05).map(({ y }) => y))).toBeLessThan(2105);
    expect(Math.max(...through(20.95).map(({ y }) => y))).toBeGreaterThan(4000);
  });

  test('ends beside a goal that is too near a building or the edge', () => {
    expect(routeOver(box('building', 25, 8, 29.9, 20))?.at(-1)).toEqual(point(30.42, 10));
    expect(findRoute(tableOf([]), mover, point(0, 0.1), rules)).toEqual([point(0.52, 0.52)]);
  });

  test('leaves a dead end by its mouth', () => {
    const route = routeOver(shape('water', 5, 5, 15, 5, 15, 15, 5, 15, 5, 13, 13, 13, 13, 7, 5, 7));
    expect(route?.[0]?.x).toBe(445);
    expect(pathLength(point(10, 10), route!)).toBeLessThan(3700);
  });

  test.each([
    ['across a wall from edge to edge', across('wall', 20)],
    ['into a building', box('building', 28, 8, 32, 12)],
    ['into a walled yard', shape('wall', 28, 8, 32, 8, 32, 12, 28, 12, 28, 8)],
  ])('does not exist %s', (_, terrain) => expect(routeOver(terrain)).toBeNull());

  test('is never blocked by terrain', () => {
    fc.assert(
      fc.property(anyTable, anyPiece('red'), anyPoint, (table, piece, to) => {
        const route = findRoute(table, piece, to, rules);
        fc.pre(route !== null);
        expect(distance(route!.at(-1)!, to)).toBeLessThan(200);
        if (!standingProblem(table, figure(to.x / 100, to.y / 100), rules)) expect(route!.at(-1)).toEqual(to);
        expect(survey(table, piece, route!, rules).blocked).toBeNull();
      }),
      seeded,
    );
  });
});
