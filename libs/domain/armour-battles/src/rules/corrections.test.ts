import { armourBattles } from '../ruleset';
import { at, box, skirmish, tank } from '../testing/skirmish';

const game = () =>
  skirmish({
    blue: [tank('a', 'm4-75', [20, 10], { disruption: 1 })],
    red: [tank('x', 'panther', [40, 10])],
  });

test('the umpire moves a unit and sets markers and totals, leaving the rest', () => {
  const after = game()
    .correct({ type: 'PlaceUnit', unit: 'a', pose: { ...at(25, 12), facing: 45 } })
    .correct({ type: 'SetMarkers', unit: 'a', suppressed: true })
    .correct({ type: 'SetHeadquarters', side: 'red', morale: 4 });
  expect(after.place('a')).toEqual([25, 12, 45]);
  expect(after.unit('a')).toMatchObject({ disruption: 1, suppressed: true });
  expect(after.army('red')).toMatchObject({ morale: 4, staffOrders: 0 });
});

test('a unit that he puts within 6 inches of a hidden enemy spots it at once', () => {
  const placedAt = (x: number) =>
    skirmish({
      blue: [tank('a', 'm4-75', [20, 10])],
      red: [tank('x', 'panther', [40, 10], { hidden: true })],
      terrain: [box('woods', 41, 5, 5, 10)],
    }).correct({ type: 'PlaceUnit', unit: 'a', pose: { ...at(x, 10), facing: 90 } });
  expect(placedAt(30).unit('x').hidden).toBe(true);
  expect(placedAt(35).unit('x').hidden).toBe(false);
  expect(placedAt(35).event('UnitRevealed')).toMatchObject({ cause: 'spotted', pose: at(40, 10) });
});

test('he cannot make an impossible position, or interrupt a shot', () => {
  expect(() => game().correct({ type: 'PlaceUnit', unit: 'a', pose: { ...at(40, 10), facing: 0 } })).toThrow(
    'A would overlap X.',
  );
  expect(() => game().correct({ type: 'SetMarkers', unit: 'a', disruption: 3 })).toThrow(
    '2 Disruption Points at most, not 3',
  );
  const { state } = game().activate(['a']).order('blue', { type: 'Fire', unit: 'a', target: 'x' });
  expect(armourBattles.correct(state, { type: 'SetMarkers', unit: 'a' })).toMatchObject({
    code: 'action-open',
  });
});
