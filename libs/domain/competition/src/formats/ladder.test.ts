import { challenge, challengeable, standings, type Competition, type Outcome } from '..';
import { change, event, publish, result, valueOf } from '../testing/events';

const ladder = event('ABCDE', { format: 'ladder', challengeReach: 2 });
const orderOf = (competition: Competition) =>
  standings(competition)
    .map(({ entrant }) => entrant)
    .join('');

function after(competition: Competition, [challenger, defender]: string, outcome?: Outcome): Competition {
  return publish(competition, valueOf(challenge(competition, challenger!, defender!)), () =>
    outcome ? result(outcome) : null,
  );
}

test.each([
  ['leapfrog', 'firstWon', 'ADBCE'],
  ['swap', 'firstWon', 'ADCBE'],
  ['leapfrog', 'secondForfeited', 'ADBCE'],
  ['leapfrog', 'draw', 'ABCDE'],
  ['leapfrog', 'secondWon', 'ABCDE'],
  ['leapfrog', 'bothForfeited', 'ABCDE'],
] as const)('by %s, D challenging B with %s gives %s', (ladderMove, outcome, order) => {
  expect(orderOf(after(event('ABCDE', { format: 'ladder', ladderMove }), 'DB', outcome))).toBe(order);
});

test('one may challenge those within reach, not counting players who have dropped', () => {
  expect(['A', 'B', 'E'].map((id) => challengeable(ladder, id))).toEqual([[], ['A'], ['C', 'D']]);
  expect(challengeable(change(ladder, 'D', { active: false }), 'E')).toEqual(['B', 'C']);
  expect(challenge(ladder, 'E', 'A')).toMatchObject({ message: expect.stringContaining('up to 2 places') });
});

test('nobody has two challenges at once, or repeats one straight away', () => {
  expect(challenge(after(ladder, 'DC'), 'E', 'C')).toMatchObject({
    message: 'C has a challenge to finish first.',
  });
  const beaten = after(ladder, 'DC', 'secondWon');
  expect(challengeable(beaten, 'D')).toEqual(['B']);
  expect(challengeable(after(beaten, 'EC', 'draw'), 'D')).toEqual(['B', 'C']);
});

test('a late entrant starts at the bottom, whatever his rating', () => {
  const started = after(event('ABC', { format: 'ladder', seeding: 'entry' }), 'CB', 'firstWon');
  const rated = { ...started, settings: { ...started.settings, seeding: 'rating' as const } };
  expect(orderOf(change(rated, 'Z', { rating: 2500 }))).toBe('ACBZ');
});
