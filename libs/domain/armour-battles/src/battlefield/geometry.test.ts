import { isRefusal } from '@sandtable/battle';
import {
  pathLength,
  standingProblem,
  withPose,
  type MapFile,
  type Point,
  type Table,
} from '@sandtable/battlefield';
import {
  anyTableWith,
  anyWaypoints,
  expectSameWhenRedrawn,
  comesIntoView,
  SURE_SIGHTINGS,
} from '@sandtable/battlefield/testing';
import fc from 'fast-check';
import { moveAlong } from '../bot/plans';
import { previewMove } from '../previews';
import type { State } from '../schemas/state';
import { at, box, bystander, Skirmish, skirmish, spent, tank, times } from '../testing/skirmish';
import { canHideAt } from './deployment';
import { GOING, pieceFor, SIGHT } from './ground';
import { mappedBattlefield as field } from './mapped';

type Drawn = MapFile['terrain'];

const MISS = times(8, 1);
const move = (...path: Point[]) => ({ type: 'Move' as const, unit: 'a', path });
const sherman = (x: number, y: number) => tank('a', 'm4-76', [x, y]);
const onTable = (state: State, table: Table): State => ({ ...state, ground: { ...state.ground!, table } });

describe('sight', () => {
  const canFire = (terrain: Drawn, y: number) => {
    const game = skirmish({ terrain, blue: [sherman(8, 12)], red: [tank('x', 'stug-iii', [28, y])] });
    return !isRefusal(field.aim(game.state, game.unit('a'), game.unit('x')));
  };

  test.each([10, 10.1, 10.2, 10.3])('a hedge along a crest is on the hill, and hides a target at %d', (y) => {
    const crest: [number, number][] = [
      [12, 2],
      [17, 22],
    ];
    expect(
      canFire(
        [
          { kind: 'hill', points: [[1, 2], ...crest, [1, 22]] },
          { kind: 'hedge', points: crest },
        ],
        y,
      ),
    ).toBe(false);
  });

  test('two tiles of a hill are one hill', () => {
    expect(canFire([box('hill', 2, 6, 8, 12), box('hill', 10, 6, 8, 12)], 12)).toBe(true);
  });
});

describe('a path needs room for the hull', () => {
  const river = [box('water', 11.5, 0, 1, 60)];
  const buildings = (gap: number) => [box('building', 8, 0, 4, 12), box('building', 12 + gap, 12, 4, 12)];

  test.each<[string, Drawn, [number, number], Point[]]>([
    ['round a river at the north edge', river, [10.2, 1], [at(11.3, 0), at(12.7, 0), at(14.2, 1.8)]],
    ['round a river at the south edge', river, [10.2, 59], [at(11.3, 60), at(12.7, 60), at(14.2, 58.2)]],
    ['between buildings that touch', buildings(0), [10, 14], [at(14, 10)]],
    ['through a gap of a tenth of an inch', buildings(0.1), [10, 14], [at(14.1, 10)]],
    ['0.7 inches from the edge', [], [5, 2], [at(6, 0.7), at(10, 0.7), at(11, 2)]],
    ['0.7 inches from a bank', river, [9, 5], [at(10.8, 6), at(10.8, 10), at(9, 11)]],
  ])('not %s', (_, terrain, [x, y], path) => {
    const game = skirmish({ terrain, blue: [sherman(x, y)], red: [bystander] }).activate(['a'], 6);
    expect(game.refusal('blue', move(...path)).code).toBe('path-blocked');
  });

  test('a preview takes a narrow bridge, and passes a waypoint that is too near the bank', () => {
    const terrain = [box('water', 11.5, 0, 1, 12), box('water', 11.5, 13.7, 1, 46.3)];
    const game = skirmish({ terrain, blue: [sherman(8, 8)], red: [bystander] }).activate(['a'], 6, 6);
    expect(previewMove(game.state, game.unit('a'), { waypoints: [at(11.4, 9), at(16, 9)] })).toMatchObject({
      shortfall: undefined,
      end: at(16, 9),
    });
  });

  test('a unit that stands where it does not fit can be fired at, drive out and fire', () => {
    const terrain = [box('building', 5, 5, 5, 4.6), box('building', 5, 10.4, 5, 4.6)];
    const game = skirmish({ terrain, blue: [sherman(20, 20)], red: [tank('x', 'panzer-iv', [25, 10])] });
    game.state = onTable(game.state, withPose(game.state.ground!.table, 'a', { ...at(9.5, 10), facing: 90 }));
    expect(
      game
        .activate(['a'], 6)
        .order('blue', move(at(14, 10)))
        .prompt('OpportunityPrompt').chances,
    ).not.toEqual([]);
    expect(field.aim(game.state, game.unit('a'), game.unit('x'))).toMatchObject({ band: 'effective' });
    expect(game.order('red', { type: 'HoldFire' }).place('a')).toEqual([14, 10, 90]);
  });
});

test('a mover that is seen only while it passes through a friend is fired at there, and halts short', () => {
  const terrain = [box('building', 10, 14, 9.3, 2), box('building', 20.7, 14, 9.3, 2)];
  const blue = [sherman(15, 10), tank('b', 'm4-76', [20, 10], spent)];
  const game = skirmish({ terrain, blue, red: [tank('x', 'panzer-iv', [20, 30])] })
    .activate(['a'], 6)
    .order('blue', move(at(25, 10)))
    .order('red', { type: 'OpportunityFire', unit: 'x' }, MISS);
  expect(game.all('UnitMoved').map(({ track }) => track!.pose.x)).toEqual([1764, 2500]);
});

describe('on any table', () => {
  const seeded = { seed: 1944, numRuns: 60 };
  const blue = [sherman(5, 5), tank('b', 'm4-76', [5, 10])];
  const start = skirmish({ blue, red: [tank('x', 'panzer-iv', [90, 5])] }).activate(['a'], 6, 6, 6);
  const allowance = start.state.activation!.allowance!;
  const [mover, gun] = [start.unit('a'), start.unit('x')];

  const { pieces } = start.state.ground!.table;

  test('mirroring, turning or splitting it changes no shot and no move', () => {
    const property = fc.property(anyTableWith(pieces, GOING), anyWaypoints, (table, waypoints) =>
      expectSameWhenRedrawn((redrawn) => {
        const state = onTable(start.state, redrawn.table(table));
        const path = waypoints.map(redrawn.point);
        const shot = field.aim(state, gun, mover);
        const route = field.route(state, mover, { ...move(...path), reversing: false }, allowance);
        const order = moveAlong(state, mover, path, allowance);
        const underWay = {
          ...state,
          ground: {
            ...state.ground!,
            route: { path, facing: pieceFor(state, mover).pose.facing, reversing: false },
          },
        };
        return {
          shot: isRefusal(shot) ? shot.code : { ...shot, bearing: null },
          rally: field.rallySituation(state, mover),
          canHide: canHideAt(state.ground!.table, pieceFor(state, mover)),
          route: isRefusal(route) && route.code,
          furthest: order && pathLength(pieceFor(state, mover).pose, order.path),
          shotsAtEachInch: field
            .watch(underWay, mover, [gun])!
            .sightings.filter(({ at }) => at % 100 === 0)
            .map(({ at, aim }) => [at, { ...aim, bearing: null }]),
        };
      }),
    );
    fc.assert(property, seeded);
  });

  test.each(SURE_SIGHTINGS)(
    'a legal move that a gun sees $when offers it a shot, and a place to halt',
    ({ anyMove, tenths }) => {
      const property = fc.property(anyMove(pieces, GOING), ([table, waypoints]) => {
        const state = onTable(start.state, table);
        const order = moveAlong(state, mover, waypoints, allowance);
        fc.pre(order !== undefined);
        const piece = pieceFor(state, mover);
        fc.pre(comesIntoView(tenths, table, piece, order!.path, pieceFor(state, gun), SIGHT));
        const game = new Skirmish(state).order('blue', order!);
        expect(game.waitingOn).toBe('red: OpportunityPrompt');
        for (const chance of game.prompt('OpportunityPrompt').chances) {
          const pose = field.progress(game.state, mover, chance.at)?.track?.pose ?? piece.pose;
          expect(standingProblem(table, { ...piece, pose }, GOING)).toBeNull();
        }
      });
      fc.assert(property, seeded);
    },
  );
});
