import { isRefusal } from '@sandtable/battle';
import { oddsOf, previewMove, refusalOf, type MoveWish } from './previews';
import { armourBattles } from './ruleset';
import { at, box, bystander, skirmish, tank, type Skirmish } from './testing/skirmish';

const viewOf = (game: Skirmish) => armourBattles.view(game.state, 'blue');

function preview(game: Skirmish, wish: MoveWish) {
  const move = previewMove(viewOf(game), game.unit('a'), wish);
  if (isRefusal(move)) throw new Error(move.message);
  return move;
}

test("a preview refuses in the referee's words, and accepts without rolling", () => {
  const game = skirmish({
    blue: [tank('a', 'm4-75', [10, 10]), tank('b', 'm4-75', [10, 30])],
    red: [bystander],
  });
  const scattered = { type: 'Activate' as const, leader: 'a', units: ['b'] };
  expect(refusalOf(viewOf(game), 'blue', scattered)).toEqual(game.refusal('blue', scattered));
  expect(refusalOf(viewOf(game), 'blue', { type: 'Activate', leader: 'a' })).toBeUndefined();
});

test('a move that is too long goes round a building and ends where the referee puts it', () => {
  const game = skirmish({
    blue: [tank('a', 'm4-75', [10, 10])],
    red: [bystander],
    terrain: [box('building', 14, 8, 3, 4)],
  }).activate(['a'], 6);
  const { order, end, shortfall } = preview(game, { waypoints: [at(40, 10)] });
  expect(shortfall?.code).toBe('too-far');
  expect(end.x).toBeGreaterThan(at(17, 0).x);
  expect(game.order('blue', order).place('a')).toEqual([end.x / 100, end.y / 100, end.facing]);
});

test('the odds after a planned move are those that the real move gives', () => {
  const game = skirmish({
    blue: [tank('a', 'm4-75', [10, 10])],
    red: [tank('x', 'panzer-iv', [30, 10], { fired: true })],
  }).activate(['a'], 6);
  const shot = { type: 'Fire' as const, unit: 'a', target: 'x' };
  const { order, after, onlookers } = preview(game, { waypoints: [at(22, 10)] });
  expect(onlookers).toMatchObject([{ enemy: { id: 'x' }, canFire: false }]);
  expect(oddsOf(after, shot)?.summary).toBe('7 dice at 3+ against 5 dice at 4+');
  expect(oddsOf(after, shot)).toEqual(oddsOf(viewOf(game.order('blue', order)), shot));
});
