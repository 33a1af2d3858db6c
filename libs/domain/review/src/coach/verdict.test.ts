import type { CoachedSide } from './coach-shapes';
import { talliesOf, type Figures } from './tally';
import { verdictOf } from './verdict';

const NAMES = { blue: 'Blue', red: 'Red' };
type Card = [luck: number, unplaced: number, ...costs: number[]];

function figures(start: number, result: number, blue: Card, red: Card): Figures {
  const card = ([luck, unplaced, ...costs]: Card): CoachedSide => ({
    accuracy: null,
    decisions: 0,
    errors: costs.reduce((sum, cost) => sum + cost, unplaced),
    luck,
    unplaced,
  });
  const mistakes = [
    ...blue.slice(2).map((cost) => ({ side: 'blue' as const, cost })),
    ...red.slice(2).map((cost) => ({ side: 'red' as const, cost })),
  ];
  return { start, result, corrections: 0, mistakes, sides: { blue: card(blue), red: card(red) } };
}

test('the figures add up as they are shown, whichever side lost', () => {
  // The costs are shown as 11, 7, 5, 5, 3 and 3, though they come to 32.3.
  const loser: Card = [0.136, 0.14, 0.105, 0.067, 0.048, 0.045, 0.031, 0.027];
  const blueLost = figures(0.515, 0, loser, [0.188, 0]);
  expect(talliesOf(blueLost)).toEqual({
    blue: { start: 52, corrections: 0, mistakes: -34, unexplained: -13, luck: 14 },
    red: { start: 48, corrections: 0, mistakes: 0, unexplained: 0, luck: 19 },
  });
  expect(verdictOf(blueLost, NAMES, 0)).toBe(
    "It was mostly the plan. Blue began with a chance of 52%: the dice cost it 5 points, and the two sides' play cost it 47 points. Its clear mistakes came to 34 points, and its opponent's to nothing.",
  );
  expect(verdictOf(figures(0.485, 1, [0.188, 0], loser), NAMES, 0)).toMatch(
    /Red began with a chance of 51%: the dice cost it 5 points, and the two sides' play cost it 46 points/,
  );
});

test('a loser with costly mistakes is not told that the coach found little', () => {
  const verdict = verdictOf(figures(0.63, 0, [0.056, 0.255, 0.62], [-0.057, -0.255, 0.39]), NAMES, 0);
  expect(verdict).toMatch(/^It seems to have been the plan, in spite of the dice, though both sides made/);
  expect(verdict).toContain('the dice gave it 12 points');
});

test.each([
  ['blue', 1],
  ['red', -1],
])('%s is told where its unexplained points went', (side, sign) => {
  const [loser, winner]: [Card, Card] = [
    [0, 0.5],
    [0, 0],
  ];
  const lost = side === 'blue' ? figures(0.5, 0, loser, winner) : figures(0.5, 1, winner, loser);
  const turns = new Map([-0.05, 0.1, -0.3, -0.25].map((gain, index) => [index + 1, sign * gain]));
  const verdict = (fighting: number) => verdictOf(lost, NAMES, 0, { turns, fighting: sign * fighting });
  expect(verdict(0.4)).toMatch(/50 points that it lost, above all in turns 3 and 4\.$/);
  expect(verdict(-0.4)).toMatch(/the worse of the firefight, .* cost it 40 points\.$/);
});

test('a concession in an even battle is not blamed on the plan', () => {
  expect(verdictOf(figures(0.51, 0, [0, 0.51], [0, 0]), NAMES, 0.51)).toBe(
    "It was mostly the concession. Blue began with a chance of 51%: the dice made no difference, and the two sides' play made no difference. It conceded with a chance of 51%, which is counted as unexplained.",
  );
});
