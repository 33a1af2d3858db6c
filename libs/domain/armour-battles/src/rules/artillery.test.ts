import { armourBattles } from '../ruleset';
import { at, box, skirmish, spent, tank, times, type Position } from '../testing/skirmish';

const ANSWERED = [4, 4, 1, 1, 4, 1, 1];
const UNANSWERED = [4, 1, 1, 1, 4, 1, 1];
const ON_TARGET = 5;
const MISS = times(4, 1);
const BLUE_FIRST = [6, 2, 2, 3, 3, 2, 2, 2, 3, 3];
const BLUE_FAILS = [1, 2, 2, 3, 3, 2, 2, 2, 3, 3];
const call = (kind: 'artillery' | 'smoke' = 'artillery', point = at(40, 10)) => ({
  type: 'CallMission' as const,
  battery: 'guns',
  kind,
  at: point,
});

function observer(more: Partial<Position> = {}, staffOrders = 3) {
  return skirmish({
    blue: [tank('a', 'm4-76', [20, 10])],
    red: [tank('x', 'stug-iii', [40, 10], spent)],
    batteries: { blue: ['guns'] },
    armies: { blue: { staffOrders, dice: [], bonusPolicy: 'never' }, red: { dice: [] } },
    ...more,
  });
}
const firing = (staffOrders?: number) =>
  observer({}, staffOrders).order('blue', call(), ANSWERED, ON_TARGET, MISS);
const nextTurn = (game: ReturnType<typeof observer>, dice = BLUE_FIRST) =>
  game.order('blue', { type: 'EndPulse' }, dice);
const marker = (game: ReturnType<typeof observer>) => game.state.ground!.impactMarkers[0]?.point;

test('a call costs a Staff Order, and once answered fires at once; a StuG in a wood has only its 5 dice', () => {
  const game = observer({ terrain: [box('woods', 39.5, 5, 10, 10)] }).order(
    'blue',
    call(),
    ANSWERED,
    ON_TARGET,
    times(4, 4),
    [4, 4, 4, 1, 1],
  );
  expect([game.army('blue').staffOrders, game.unit('x').disruption]).toEqual([2, 1]);
});

test('it attacks each unit within 3 inches, friends too, and forces them toward their own edge', () => {
  const blue = [tank('a', 'm4-76', [40, 13.7]), tank('b', 'm4-76', [40, 6.1])];
  const game = observer({ blue }).order(
    'blue',
    call(),
    ANSWERED,
    ON_TARGET,
    [6, 1, 1, 1],
    times(6, 1),
    1,
    [6, 1, 1, 1],
    times(5, 1),
    2,
  );
  expect([game.place('a')[0], game.place('b')[0], game.place('x')[0]]).toEqual([33, 40, 48]);
});

test('off target it deviates a die plus 3 inches, in one of 36 directions', () => {
  const game = observer().order('blue', call(), ANSWERED, 4, 2, [4, 1]);
  expect([game.event('FireForEffectBegan').bearing, marker(game)]).toEqual([180, at(40, 15)]);
});

test('an unanswered call keeps its marker, and is rolled for again in the next Logistics Phase', () => {
  const game = nextTurn(observer().order('blue', call(), UNANSWERED));
  expect([game.waitingOn, marker(game)]).toEqual(['blue: LogisticsPrompt', at(40, 10)]);
  game.order('blue', { type: 'EndLogistics' }, ANSWERED, ON_TARGET, MISS);
  expect([game.all('BarrageFell').length, game.waitingOn]).toEqual([1, 'blue: ChainPrompt']);
});

test('a marker is adjusted up to 4 inches for a Staff Order, and the fire does not deviate again', () => {
  const game = nextTurn(firing());
  const adjust = (x: number) => ({ type: 'AdjustMission' as const, battery: 'guns', to: at(x, 10) });
  expect(game.refusal('blue', adjust(44.5)).message).toBe(
    'That moves the Impact Marker 4.5 inches; the limit is 4 inches.',
  );
  game.order('blue', adjust(44)).order('blue', { type: 'EndLogistics' }, MISS);
  expect([game.army('blue').staffOrders, marker(game)]).toEqual([1, at(44, 10)]);
  expect(game.refusal('blue', adjust(42)).code).toBe('wrong-step');
});

test.each([
  ['no-observer', { terrain: [box('building', 30, 0, 2, 20)] }, 3],
  ['no-observer', { blue: [tank('a', 'm4-76', [20, 10], { suppressed: true })] }, 3],
  ['too-few-staff-orders', {}, 0],
  ['no-such-battery', { batteries: { red: ['guns'] } }, 3],
])('%s', (code, position, staffOrders) => {
  expect(observer(position, staffOrders).refusal('blue', call()).code).toBe(code);
});

test('cancelling is free, and the battery takes a new mission next turn', () => {
  const game = firing();
  expect(game.refusal('blue', call()).code).toBe('battery-busy');
  game.order('blue', { type: 'CancelMission', battery: 'guns' });
  expect([game.army('blue').staffOrders, marker(game), game.refusal('blue', call()).code]).toEqual([
    2,
    undefined,
    'battery-resting',
  ]);
  expect(
    nextTurn(game).order('blue', { type: 'PlayChain', face: 2 }).prompt('OrdersPrompt').batteries,
  ).toEqual(['guns']);
});

test('a Command Failure ends a mission unless a Staff Order maintains it', () => {
  const kept = nextTurn(firing(), BLUE_FAILS).order('blue', {
    type: 'MaintainMissions',
    batteries: ['guns'],
  });
  expect([kept.army('blue').staffOrders, marker(kept), kept.waitingOn]).toEqual([
    1,
    at(40, 10),
    'red: ChainPrompt',
  ]);
  expect(marker(nextTurn(firing(), BLUE_FAILS).order('blue', { type: 'MaintainMissions' }))).toBeUndefined();
  expect(nextTurn(firing(1), BLUE_FAILS).event('MissionEnded').cancelled).toBe(false);
});

test('smoke harms nobody, and blocks sight while its mission lasts', () => {
  const game = observer().order('blue', call('smoke', at(36, 10)), ANSWERED, ON_TARGET);
  expect(game.all('AttackDeclared')).toEqual([]);
  game.activate(['a']);
  expect(game.refusal('blue', { type: 'Fire', unit: 'a', target: 'x' }).code).toBe('no-line-of-sight');
  game.order('blue', { type: 'EndActivation' }).order('blue', { type: 'CancelMission', battery: 'guns' });
  expect(game.state.ground!.table.smoke).toEqual([]);
});

test('a hidden unit suffers in secret, with no pause, until it is forced back', () => {
  const position = { red: [tank('x', 'stug-iii', [40, 10], { hidden: true })] };
  const shelled = (...dice: number[][]) =>
    observer(position)
      .correct({ type: 'SetHeadquarters', side: 'red', staffOrders: 2 })
      .order('blue', call(), ANSWERED, ON_TARGET, ...dice);
  const quiet = shelled([4, 1, 1, 1], times(5, 1));
  expect(quiet.unit('x')).toMatchObject({ hidden: true, disruption: 1 });
  expect(
    JSON.stringify(quiet.events.map((event) => armourBattles.reveal(event, 'blue', quiet.state))),
  ).not.toContain(':"x"');
  expect(shelled([6, 1, 1, 1], times(5, 1), [1]).event('UnitRevealed').cause).toBe('shelled');
});
