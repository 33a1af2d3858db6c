import { distance, withPose, type Point, type Table } from '@sandtable/battlefield';
import {
  anyTableWith,
  anyWaypoints,
  expectSameWhenRedrawn,
  comesIntoView,
  SURE_SIGHTINGS,
} from '@sandtable/battlefield/testing';
import fc from 'fast-check';
import type { Order } from '..';
import { pathTowards } from '../bot/formation';
import { across, at, box, Skirmish, skirmish, team, watchful, type Sketch } from '../testing/skirmish';
import { battlefieldOf } from './battlefield-for';
import { groundOf, groundRulesOf, pieceFor } from './ground';
import { surveyPath } from './routes';

const run = (...path: Point[]): Order => ({
  type: 'Act',
  unit: 'a',
  actions: [{ figure: 'a-1', kind: 'doubleTime', path }],
});
const runner = (x: number, y: number) => team('a', x, y, { size: 1, cp: 3 });
const sentry = (x: number, y: number) => team('foe', x, y, { ...watchful, size: 1, prepared: true });
const isOffered = (game: Skirmish) => game.prompt.type === 'InterruptPrompt';
const aim = { figure: 'foe-1', target: 'a-1', at: null, reach: Infinity };

test.each<[string, Sketch['terrain'], Point[]]>([
  [
    'through a gap narrower than a base',
    [across('wall', 5, 0, 1.7), across('wall', 5, 2.4)],
    [at(2.05, 6), at(2.05, 3)],
  ],
  ['round a river at the edge', [box('water', 0, 4, 60, 5)], [at(0, 6), at(0, 3), at(2, 3)]],
  ['along the edge with the base over it', [], [at(0.3, 6), at(0.3, 3), at(2, 3)]],
])('a figure cannot go %s', (_, terrain, path) => {
  expect(skirmish({ terrain, blue: [runner(2, 7)] }).refusal(run(...path)).message).toMatch(
    /wall|water|edge/,
  );
});

test('two abutting buildings cost one way in and one way out', () => {
  const { state } = skirmish({
    terrain: [box('building', 4, 5, 6, 9), box('building', 6, 5, 8, 9)],
    blue: [runner(2, 7)],
  });
  const ground = groundOf(state, state.table!);
  expect(surveyPath(ground, pieceFor(ground, 'a-1'), [at(10, 7)]).cost).toBe(1000);
});

test('a figure that stands where it does not fit can be fired at, and can walk out', () => {
  const { state } = skirmish({
    terrain: [across('wall', 9.8, 0, 6), across('wall', 10.2, 0, 6)],
    blue: [runner(2, 20)],
    red: [sentry(20, 10)],
  });
  const wedged = new Skirmish({
    ...state,
    table: withPose(state.table!, 'a-1', { ...at(3, 10), facing: 0 }),
  });
  expect(battlefieldOf(wedged.state).linesOfFire('red', [aim])).toMatchObject([{ range: 1620 }]);
  const routes = [{ figure: 'a-1', path: [at(8, 10)], prone: false, allowance: 600 }];
  expect(battlefieldOf(wedged.state).faultInRoutes(routes)).toBeNull();
  expect(battlefieldOf(wedged.state).walk(routes, 600).steps).toMatchObject([{ pose: at(8, 10) }]);
});

test('a dash across a slit is seen, though every whole inch of it is hidden', () => {
  const terrain = [across('wall', 30, 0, 15.4), across('wall', 30, 15.6)];
  const game = skirmish({ terrain, blue: [runner(11, 31)], red: [sentry(15.5, 10)] }).order(run(at(20, 31)));
  expect([isOffered(game), game.place('a-1')]).toEqual([true, [15.2, 31]]);
});

test('a figure that comes into sight through a friend is halted where it can be fired at', () => {
  const blue = [runner(11, 31), team('b', 15.2, 31, { size: 1 })];
  const game = skirmish({ terrain: [across('wall', 30, 0, 15)], blue, red: [sentry(15, 10)] })
    .until('a')
    .order(run(at(20, 31)));
  expect([isOffered(game), battlefieldOf(game.state).faultInAims([], [aim])]).toEqual([true, null]);
});

test.each([15, 15.2, 15.5, 15.8])(
  'a figure that is seen only where a friend stands, at %d inches, makes room without leaving sight',
  (x) => {
    const terrain = [across('wall', 30, 0, 15.4), across('wall', 30, 15.6)];
    const blue = [runner(11, 31), team('b', x, 31, { size: 1 })];
    const game = skirmish({ terrain, blue, red: [sentry(15.5, 10)] })
      .until('a')
      .order(run(at(20, 31)));
    expect([isOffered(game), battlefieldOf(game.state).faultInAims([], [aim])]).toEqual([true, null]);
    expect(game.give('DeclineInterrupt', 'foe').place('a-1')).toEqual([20, 31]);
  },
);

describe('on any table', () => {
  const seeded = { seed: 1944, numRuns: 60 };
  const { state: start } = skirmish({ blue: [runner(5, 5)], red: [sentry(50, 5)] });
  const { movement, sight } = groundRulesOf(start.tables);
  const { pieces } = start.table!;
  const gameOn = (table: Table) => new Skirmish({ ...start, table });

  test('mirroring, turning or splitting it changes no shot, blast or move', () => {
    const property = fc.property(anyTableWith(pieces, movement), anyWaypoints, (drawn, waypoints) =>
      expectSameWhenRedrawn((redrawn) => {
        const game = gameOn(redrawn.table(drawn));
        const field = battlefieldOf(game.state);
        const path = waypoints.map(redrawn.point);
        const [line] = field.linesOfFire('red', [aim]);
        const routes = [{ figure: 'a-1', path, prone: false, allowance: 600 }];
        const fault = field.faultInRoutes(routes);
        return {
          line: line && { ...line, at: null, screenAt: null },
          blast: field.caughtIn({ side: 'red', at: path[0]!, where: '', on: null }),
          fault: fault && { ...fault, by: null },
          sight: field
            .watch(game.unit('a'), routes)
            .firstSight({ unit: game.unit('foe'), trigger: null, wait: 0 }),
        };
      }),
    );
    fc.assert(property, seeded);
  });

  test('mirroring, turning or splitting it changes no dash for cover', () => {
    const property = fc.property(anyTableWith(pieces, movement), (drawn) =>
      expectSameWhenRedrawn((redrawn) => {
        const game = gameOn(redrawn.table(drawn));
        const [dash] = battlefieldOf(game.state).dashForCover([game.figure('a-1')], 300, 'stay');
        const end = dash!.step?.pose;
        return {
          reachesCover: dash!.reachesCover,
          fromEach: end && game.state.table!.pieces.map(({ pose }) => distance(pose, end)),
        };
      }),
    );
    fc.assert(property, seeded);
  });

  test.each(SURE_SIGHTINGS)(
    'a legal move that a prepared unit sees $when offers it a shot',
    ({ anyMove, tenths }) => {
      const property = fc.property(anyMove(pieces, movement), ([table, [goal]]) => {
        const ground = groundOf(start, table);
        const piece = pieceFor(ground, 'a-1');
        const path = pathTowards(ground, piece, goal!, start.tables.distances.doubleTime);
        fc.pre(
          path.length > 0 && comesIntoView(tenths, table, piece, path, pieceFor(ground, 'foe-1'), sight),
        );
        const game = gameOn(table).order(run(...path));
        expect([isOffered(game), battlefieldOf(game.state).faultInAims([], [aim])]).toEqual([true, null]);
      });
      fc.assert(property, seeded);
    },
  );
});
