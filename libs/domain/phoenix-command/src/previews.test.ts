import {
  moveInFormation,
  phoenixCommand as rules,
  previewPath,
  targetsOf,
  whoWouldSee,
  whoWouldStraggle,
} from '.';
import { across, at, box, skirmish, team } from './testing/skirmish';

const game = skirmish({
  terrain: [box('woods', 8, 40, 16, 48), across('wall', 30, 0, 14), across('lowWall', 21, 15, 25)],
  blue: [team('a', 10, 50, { cp: 1 }), team('b', 20, 35)],
  red: [team('foe', 20, 20.5, { size: 2 }), team('screened', 5, 28)],
});
const view = rules.view(game.state, 'blue');

test('a path is costed, and cut where the move runs out', () => {
  const preview = previewPath(view, 'a-1', [at(10, 43)], 'move');
  expect(preview).toMatchObject({
    length: 700,
    cost: 950,
    allowance: 600,
    within: [at(10, 45.34)],
    refusal: { code: 'too-far' },
  });
  expect(previewPath(view, 'a-1', preview.within, 'move').refusal).toBeNull();
});

test('targets are those in sight, nearest first, with their cover', () => {
  expect(targetsOf(view, 'b-1').map(({ target, line }) => [target.id, line.cover])).toEqual([
    ['foe-1', 'beside'],
    ['foe-2', 'beside'],
  ]);
});

test('a move shows who would see it, and who would straggle', () => {
  const moves = [{ figure: 'a-3', path: [at(22, 50)] }];
  expect(whoWouldSee(view, 'a', moves)).toEqual([{ unit: 'foe', at: 400 }]);
  expect(whoWouldStraggle(view, 'a', moves).map(({ id }) => id)).toEqual(['a-3']);
});

test('a team moves in formation, each figure as far as the going allows', () => {
  const actions = moveInFormation(view, 'a', at(10, 0), 'move').map((move) => ({
    ...move,
    kind: 'move' as const,
  }));
  const moved = game.act('a', actions);
  expect(['a-1', 'a-2', 'a-3'].map((id) => moved.place(id).map(Math.round))).toEqual([
    [11, 45],
    [12, 45],
    [13, 45],
  ]);
});
