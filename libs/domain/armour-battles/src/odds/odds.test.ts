import { diceFrom, keyedStream, type Side } from '@sandtable/battle';
import { mappedBattlefield } from '../battlefield/mapped';
import { armourBattles } from '../ruleset';
import type { Event } from '../schemas/events';
import { orderSchema, type OrderInput } from '../schemas/orders';
import { at, box, skirmish, spent, tank, type Skirmish } from '../testing/skirmish';
import { shotOdds } from './attack-odds';

const RUNS = 1000;

const HAPPENED: Record<string, (events: Event[]) => boolean> = {
  dispersed: (events) => events.some(({ type }) => type === 'UnitDispersed'),
  forcedBack: (events) => events.some((event) => event.type === 'UnitMoved' && event.manner === 'forcedBack'),
  suppressed: (events) =>
    !HAPPENED.dispersed!(events) &&
    events.some((event) => event.type === 'AttackResolved' && event.suppressed),
  disrupted: (events) =>
    !HAPPENED.dispersed!(events) &&
    events.some((event) => event.type === 'AttackResolved' && event.disruption > 0),
  answered: (events) => events.some(({ type }) => type === 'BarrageFell'),
  onTarget: (events) => events.some((event) => event.type === 'FireForEffectBegan' && event.deviation === 0),
  a: (events) => events.some((event) => event.type === 'UnitRallied' && event.removed > 0),
};

function expectOddsToHold({ state }: Skirmish, side: Side, input: OrderInput) {
  const order = orderSchema.parse(input);
  const stream = keyedStream('odds', order.type);
  const dice = diceFrom(({ count }) => Array.from({ length: count }, () => 1 + stream.below(6)));
  const runs = Array.from(
    { length: RUNS },
    () => armourBattles.decide(state, side, order, { dice, battlefield: mappedBattlefield }) as Event[],
  );
  const { outcomes } = armourBattles.odds(armourBattles.view(state, side), order)!;
  expect(outcomes.some(({ chance }) => chance > 0.1 && chance < 0.9)).toBe(true);
  for (const { name, chance } of outcomes) {
    const frequency = runs.filter(HAPPENED[name]!).length / RUNS;
    expect(Math.abs(frequency - chance)).toBeLessThanOrEqual(3.5 * Math.sqrt((chance * (1 - chance)) / RUNS));
  }
}

const blue = [tank('a', 'm4-76', [20, 10], { disruption: 1 })];

describe('odds agree with the frequencies of real decisions', () => {
  test('a short-range shot with a wild die at a disrupted StuG in a wood', () => {
    const red = [tank('x', 'stug-iii', [28, 10], { ...spent, disruption: 1 })];
    const game = skirmish({
      blue,
      red,
      terrain: [box('woods', 27.5, 5, 5, 10)],
      armies: { blue: { dice: [6] } },
    });
    expectOddsToHold(game.activate(['a'], 1, 1), 'blue', {
      type: 'Fire',
      unit: 'a',
      target: 'x',
      wildDie: true,
    });
  });

  test('opportunity fire', () => {
    const game = skirmish({ blue, red: [tank('x', 'panther', [50, 10])] }).activate(['a'], 6);
    expectOddsToHold(game.order('blue', { type: 'Move', unit: 'a', path: [at(30, 10)] }), 'red', {
      type: 'OpportunityFire',
      unit: 'x',
    });
  });

  test('a Reaction Check against hits already rolled', () => {
    const game = skirmish({
      blue,
      red: [tank('x', 'panzer-iv', [35, 10], spent)],
      armies: { red: { staffOrders: 1 } },
    }).activate(['a']);
    game.order('blue', { type: 'Fire', unit: 'a', target: 'x' }, [6, 6, 5, 4, 4, 1, 1, 1]);
    expectOddsToHold(game, 'red', { type: 'Defend', staffOrder: true });
  });

  test('a call for smoke', () => {
    const red = [tank('x', 'panther', [50, 10])];
    const game = skirmish({ blue, red, batteries: { blue: ['guns'] }, armies: { blue: { staffOrders: 1 } } });
    expectOddsToHold(game, 'blue', { type: 'CallMission', battery: 'guns', kind: 'smoke', at: at(40, 10) });
  });

  test('a rally', () => {
    expectOddsToHold(skirmish({ blue, red: [tank('x', 'panther', [32, 10])] }), 'blue', {
      type: 'Rally',
      leader: 'a',
    });
  });
});

test('one die against one, worked by hand', () => {
  // A 6 that is not met by a 6 suppresses; if the answer is 3 or less it forces back too.
  const { suppressed, forcedBack, dispersed } = shotOdds({ dice: 1, tn: 4, reaction: 1 });
  expect([suppressed, forcedBack, dispersed]).toEqual([
    expect.closeTo(5 / 36, 12),
    expect.closeTo(3 / 36, 12),
    0,
  ]);
  expect(shotOdds({ dice: 1, tn: 4, reaction: 1, disruption: 2 })).toMatchObject({
    dispersed: expect.closeTo(1 / 4, 12),
    forcedBack: 0,
  });
  expect(shotOdds({ dice: 5, tn: 7, reaction: 3 })).toEqual(shotOdds({ dice: 4, tn: 6, reaction: 3 }));
});
