import { bySide, keyedStream, simulate, standardSetup, type Side } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import { brokenInvariants } from '../../invariants';
import { armourBattles } from '../../ruleset';
import { at, box, bystander, skirmish, spent, tank, times, undeployed } from '../../testing/skirmish';
import type { Skirmish } from '../../testing/skirmish';
import { tacticalBot } from './tactical-bot';

function choice({ state }: Skirmish, side: Side = 'blue', seed = 1) {
  const prompts = armourBattles.prompts(state).filter(({ seat }) => seat === side);
  return tacticalBot.choose(armourBattles.view(state, side), prompts, keyedStream(String(seed), 'test'));
}

const sherman = (x: number, y: number, markers = {}) => tank('sherman', 'm4-75', [x, y], markers);
const panzer = (x: number, y: number, markers = {}) => tank('panzer', 'panzer-iv', [x, y], markers);

describe('manoeuvre', () => {
  test('it closes to short range on a gun that has fired, and then shoots', () => {
    const game = skirmish({ blue: [sherman(30, 30)], red: [panzer(48, 30, spent)] }).activate(['sherman'], 6);
    game.order('blue', choice(game));
    expect(choice(game)).toMatchObject({ type: 'Fire', target: 'panzer' });
    const [x, y] = game.place('sherman');
    expect(Math.hypot(48 - x!, 30 - y!)).toBeLessThan(7 + 2.4);
  });

  test('it shoots at the flank that is offered, where it stands', () => {
    const red = [tank('panzer', 'panzer-iv', [36, 30, 90], spent)];
    const game = skirmish({ blue: [sherman(30, 30)], red }).activate(['sherman'], 3);
    expect(choice(game)).toMatchObject({ type: 'Fire', target: 'panzer' });
  });

  test('it takes an objective on the last turn', () => {
    const scenario = { objectives: [{ id: 'farm', name: 'Farm', x: 22, y: 30, worth: 2 }] };
    const game = skirmish({ blue: [sherman(30, 30)], red: [bystander], scenario, turn: 9 });
    game.activate(['sherman'], 3).order('blue', choice(game));
    const [x, y] = game.place('sherman');
    expect(Math.hypot(22 - x!, 30 - y!)).toBeLessThanOrEqual(4);
  });
});

describe('command', () => {
  test('it steadies a suppressed tank that has a target', () => {
    const game = skirmish({ blue: [sherman(30, 30, { suppressed: true })], red: [panzer(38, 30, spent)] });
    expect(choice(game)).toMatchObject({ type: 'RemoveSuppression', unit: 'sherman' });
  });

  test('it rallies a battered tank that is out of the fight', () => {
    const game = skirmish({ blue: [sherman(10, 10, { disruption: 2 })], red: [bystander], chain: [4] });
    expect(choice(game)).toMatchObject({ type: 'Rally', leader: 'sherman' });
  });

  test('it brings on its reserves together', () => {
    const blue = [sherman(10, 10), tank('first', 'm10'), tank('second', 'm10')];
    const order = choice(skirmish({ blue, red: [bystander] }));
    expect(order).toMatchObject({ type: 'CommitReserves', leader: 'first', units: ['second'] });
  });

  test('it blinds Panthers that outrange it', () => {
    const red = [tank('one', 'panther', [40, 30]), tank('two', 'panther', [40, 32])];
    const support = { batteries: { blue: ['guns'] }, armies: { blue: { staffOrders: 4 } } };
    const order = choice(skirmish({ blue: [tank('stuart', 'm5', [18, 31])], red, ...support }));
    expect(order).toMatchObject({ type: 'CallMission', kind: 'smoke', at: { x: inches(40) } });
  });
});

describe('reactions', () => {
  test.each([
    [44, 'OpportunityFire'],
    [27, 'HoldFire'],
  ])('a Sherman that drives up from x = %i is met with %s', (x, type) => {
    const game = skirmish({ blue: [sherman(x, 30)], red: [panzer(52, 30)] }).activate(['sherman'], 3);
    game.order('blue', { type: 'Move', unit: 'sherman', path: [at(x + 1, 30)] });
    expect(choice(game, 'red').type).toBe(type);
  });

  test.each([
    [1, false],
    [5, true],
  ])('under %i hits, a Puma breaks off: %s', (hits, breakOff) => {
    const game = skirmish({ blue: [sherman(30, 30)], red: [tank('puma', 'puma', [42, 30], spent)] });
    game.activate(['sherman'], 3);
    game.order('blue', { type: 'Fire', unit: 'sherman', target: 'puma' }, times(hits, 5), times(7 - hits, 1));
    expect(choice(game, 'red')).toMatchObject({ type: 'Defend', breakOff });
  });
});

test('a hidden deployment is legal, and differs from game to game', () => {
  const places = [1, 2, 3, 4].map((seed) => {
    const red = [panzer(76, 30, { hidden: true })];
    const game = undeployed({ blue: [sherman(10, 30)], red, terrain: [box('woods', 75, 15, 6, 30)] });
    game.order('red', choice(game, 'red', seed));
    expect(game.unit('panzer').hidden).toBe(true);
    return game.place('panzer')[1]!;
  });
  expect(Math.max(...places) - Math.min(...places)).toBeGreaterThan(3);
});

test.each(armourBattles.scenarios)('it fights $id to a result, with no order refused', (scenario) => {
  const bots = bySide(() => tacticalBot);
  const { battle } = simulate(armourBattles, standardSetup(armourBattles, scenario), bots, 1);
  expect(battle.phase).toBe('closed');
  expect(brokenInvariants(battle.position.game)).toEqual([]);
  expect(battle.position.game.units.some(({ status }) => status === 'dispersed')).toBe(true);
});
