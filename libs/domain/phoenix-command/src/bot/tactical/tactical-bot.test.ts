import { bySide, keyedStream, simulate, standardSetup } from '@sandtable/battle';
import { brokenInvariants, phoenixCommand as rules, type OrderOf } from '../..';
import { figuresOf } from '../../state/state';
import { across, Skirmish, skirmish, team, watchful } from '../../testing/skirmish';
import { tacticalBot } from './tactical-bot';

function choice({ state, prompt }: Skirmish) {
  return tacticalBot.choose(rules.view(state, prompt.seat), [prompt], keyedStream('test', 'bot'));
}

const objectives = [{ id: 'hut', name: 'the hut', at: { x: 11, y: 10 }, radius: 3, points: 5 }];
const screened = [across('wall', 5, 30, 60)];
const facing = (more: object = {}) => ({
  blue: [team('alpha', 10, 30, { cp: 3, ...more })],
  red: [team('foe', 10, 22)],
});

test('far from its objective, it saves CP and then double-times', () => {
  const holding = (cp: number) =>
    skirmish({ blue: [team('alpha', 10, 50, { cp })], terrain: screened, objectives });
  expect(choice(holding(1))).toEqual({ type: 'Accumulate', unit: 'alpha' });
  expect(choice(holding(3))).toMatchObject({ type: 'Act', actions: Array(3).fill({ kind: 'doubleTime' }) });
});

test('on its objective with nothing to shoot at, it prepares an interrupt', () => {
  const game = skirmish({ blue: [team('alpha', 10, 10, { cp: 1 })], terrain: screened, objectives });
  expect(choice(game)).toEqual({ type: 'PrepareInterrupt', unit: 'alpha' });
});

test('it spreads a volley over several targets', () => {
  const { actions } = choice(skirmish(facing())) as OrderOf<'Act'>;
  expect(actions.map(({ kind }) => kind)).toEqual(Array(3).fill('disciplinedFire'));
  expect(new Set(actions.map(({ targets }) => targets![0])).size).toBeGreaterThan(1);
});

test('it rallies before it fires', () => {
  expect(choice(skirmish(facing()).withMorale('shaken', 'alpha-2'))).toEqual({
    type: 'RallyShaken',
    unit: 'alpha',
  });
});

test('it stops behind a wall, not just beyond it', () => {
  const game = skirmish({
    blue: [team('alpha', 10, 30, { cp: 3, weapons: ['pistol'] })],
    red: [team('foe', 11, 2, { size: 1, weapons: ['pistol'] })],
    terrain: [across('lowWall', 20)],
    objectives,
  });
  const { actions } = choice(game) as OrderOf<'Act'>;
  expect(actions.map(({ path }) => path!.at(-1)!.y)).toEqual([2060, 2060, 2060]);
});

test('it takes a prepared interrupt at an enemy in the open', () => {
  const game = skirmish({ ...facing(), red: [team('foe', 10, 22, { ...watchful, prepared: true })] });
  const order = choice(game.act('alpha', game.north('alpha', 2), [0, 0]));
  expect(order).toMatchObject({ type: 'Interrupt', unit: 'foe' });
});

test('it hides in other places each time, and seldom where the scenario says', () => {
  const setup = standardSetup(
    rules,
    rules.scenarios.find(({ id }) => id === 'ambush')!,
  );
  const start = new Skirmish(rules.initial(setup)).order({ type: 'Deploy' }, [], 'blue');
  const places = [1, 2, 3, 4, 5].flatMap((seed) => {
    const order = tacticalBot.choose(
      rules.view(start.state, 'red'),
      [start.prompt],
      keyedStream(String(seed), 'bot'),
    );
    const game = start.order(order, [], 'red');
    expect(game.all('UnitRevealed')).toEqual([]);
    return figuresOf(game.state, 'red').map(({ id }) => ({ now: game.place(id), usual: start.place(id) }));
  });
  const unmoved = places.filter(({ now, usual }) => Math.hypot(now[0] - usual[0], now[1] - usual[1]) < 1);
  expect(unmoved.length).toBeLessThan(places.length / 5);
  expect(new Set(places.map(({ now }) => String(now))).size).toBeGreaterThan(places.length / 2);
});

test.each(rules.scenarios)('two tactical bots finish $id with no refused order', (scenario) => {
  const { battle } = simulate(
    rules,
    standardSetup(rules, scenario),
    bySide(() => tacticalBot),
    1,
  );
  expect([battle.phase, brokenInvariants(battle.position.game)]).toEqual(['closed', []]);
});
