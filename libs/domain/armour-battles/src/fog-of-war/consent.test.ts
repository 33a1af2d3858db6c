import { armourBattles } from '../ruleset';
import { at, box, bystander, skirmish, tank, times, type Skirmish } from '../testing/skirmish';

const needsConsent = ({ events, state }: Skirmish) =>
  events.some((event) => armourBattles.needsConsent(event, state));
const advance = { type: 'Move' as const, unit: 'a', path: [at(30, 10)] };

describe.each([
  { mode: 'ask', within: null },
  { mode: 'never', within: null },
  { mode: 'within', within: 100 },
] as const)('against a gun whose standing order is $mode', (standingOrder) => {
  const position = {
    blue: [tank('a', 'm4-76', [20, 10])],
    red: [tank('x', 'panzer-iv', [45, 10], { standingOrder })],
  };

  test('a move in its sight needs consent', () => {
    expect(needsConsent(skirmish(position).activate(['a'], 6).order('blue', advance))).toBe(true);
  });

  test('a move out of its sight is free', () => {
    const game = skirmish({ ...position, terrain: [box('building', 36, 0, 2, 20)] });
    expect(needsConsent(game.activate(['a'], 6).order('blue', advance))).toBe(false);
  });

  test('any move on a real table needs consent', () => {
    const game = skirmish(position).activate(['a'], 6);
    game.state = { ...game.state, ground: null };
    expect(needsConsent(game.order('blue', { type: 'Move', unit: 'a' }))).toBe(true);
  });
});

test("a hidden unit's rally needs consent, though its dice are secret", () => {
  const game = skirmish({
    blue: [tank('a', 'm4-76', [20, 10], { hidden: true, disruption: 1 })],
    red: [bystander],
  });
  expect(needsConsent(game.order('blue', { type: 'Rally', leader: 'a' }, times(5, 1)))).toBe(true);
});

test.each([true, false])('lifting smoke needs consent only if units may be hidden: %s', (mayHide) => {
  const game = skirmish({
    blue: [tank('a', 'm4-76', [20, 10])],
    red: [bystander],
    batteries: { blue: ['guns'] },
    armies: { blue: { staffOrders: 1, responseDice: 1 }, red: { mayHide } },
  });
  game.order(
    'blue',
    { type: 'CallMission', battery: 'guns', kind: 'smoke', at: at(25, 10) },
    6,
    times(3, 1),
    6,
  );
  expect(needsConsent(game.order('blue', { type: 'CancelMission', battery: 'guns' }))).toBe(mayHide);
});
