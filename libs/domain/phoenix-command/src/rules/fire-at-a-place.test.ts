import { phoenixCommand as rules, type Action, type Order } from '..';
import {
  across,
  at,
  box,
  fire,
  misses,
  type Skirmish,
  skirmish,
  team,
  watchful,
  type Sketch,
} from '../testing/skirmish';

const house = box('building', 10, 14, 20, 22);
const inside = at(15, 18);

/** Blue is 8 inches from the middle of a house, which is too deep to see into. */
function siege(more: Partial<Sketch> = {}): Skirmish {
  return skirmish({
    terrain: [house],
    blue: [team('a', 15, 26, { cp: 2, size: 4, weapons: ['m16', 'rpg'] })],
    red: [team('foe', 15, 17.3, { size: 3, hidden: true })],
    ...more,
  });
}
const shots = (more: Partial<Action> = {}): Action => ({
  figure: 'a-1',
  kind: 'disciplinedFire',
  at: inside,
  ...more,
});
const act = (...actions: Action[]): Order => ({ type: 'Act', unit: 'a', actions });

test('it takes every shot unless told otherwise, at -4, and shows the firer over his cover', () => {
  const game = siege().act('a', [shots(), shots({ figure: 'a-2', shots: 2 })], misses(6));
  expect(game.all('ShotsFired').map(({ line, roll }) => [line, roll.faces.length, roll.target])).toEqual([
    [3, 4, 0],
    [1, 2, 2],
  ]);
  expect([game.figure('a-1').firing, game.unit('foe').hidden]).toEqual([true, true]);
});

test.each([
  ['whole', [house]],
  [
    'in strips',
    [box('building', 10, 14, 20, 17.5), box('building', 10, 17.5, 20, 19), box('building', 10, 19, 20, 22)],
  ],
])(
  'a hit strikes the nearest figure in a building drawn %s, through its wall, and shows his unit',
  (_, terrain) => {
    const game = siege({ terrain }).act('a', [shots({ shots: 2 })], [0, 0, 5, 0]);
    expect(game.all('HitResolved')).toMatchObject([
      { figure: 'foe-1', stoppedByCover: true },
      { figure: 'foe-1', injury: 'graze' },
    ]);
    expect(rules.view(game.state, 'blue').figures).toContainEqual(
      expect.objectContaining({ id: 'foe-1', morale: 'shaken' }),
    );
  },
);

test.each<[string, number, number]>([
  ['more than 3 inches from the spot', 19, 15],
  ['behind the building', 15, 13.5],
])('it does nothing to a figure %s', (_, x, y) => {
  const game = siege({ red: [team('foe', x, y, { size: 1, hidden: true })] });
  expect(game.act('a', [shots({ shots: 1, at: at(15, 15) })], [0]).all('HitResolved')).toEqual([]);
});

test('its odds are of known figures only, and warn of friends', () => {
  const oddsIn = ({ state }: Skirmish, action = shots({ shots: 2 })) =>
    rules.odds(rules.view(state, 'blue'), act(action))!;
  expect(oddsIn(siege()).outcomes.map(({ name }) => name)).toEqual(['hit']);
  expect(oddsIn(siege({ red: [team('foe', 15, 17.3)] })).outcomes.map(({ name }) => name)).toContain(
    'shaken:foe-1',
  );
  expect(oddsIn(siege(), shots({ at: at(18, 24) })).warning).toBe('The fire may catch a-4.');
});

test('a rocket bursts on the wall', () => {
  const [landed] = siege()
    .act('a', [shots({ weapon: 'rpg' })], [0])
    .all('WarheadLanded');
  expect(landed).toMatchObject({ onCover: true, at: at(15, 22.1) });
});

test.each<[string, Action, Partial<Sketch>]>([
  ['no-line-of-sight', shots(), { terrain: [house, across('wall', 24)] }],
  ['no-line-of-sight', shots(), { terrain: [{ ...house, kind: 'woods' }] }],
  ['too-many-shots', shots({ kind: 'moveAndFire', shots: 4 }), {}],
  ['malformed-action', shots({ at: undefined }), {}],
  ['malformed-action', fire('a-1', 'foe-1', 1, { at: inside }), { red: [team('foe', 15, 21)] }],
])('it is refused: %s (%#)', (code, action, sketch) => {
  expect(siege(sketch).refusal(act(action)).code).toBe(code);
});

test('an interrupt must fire at its enemy', () => {
  const game = siege({ red: [team('foe', 15, 21, { ...watchful, size: 1, prepared: true })] });
  const actions = [shots({ figure: 'foe-1', at: at(15, 25) })];
  expect(game.act('a', game.north('a', 1)).refusal({ type: 'Interrupt', unit: 'foe', actions }).code).toBe(
    'wrong-target',
  );
});

test('a table pack that has no values for it gets the standard ones', () => {
  const { underFire, ...distances } = rules.pack.distances;
  const { atPlace, ...numbers } = rules.pack.numbers;
  const pack = rules.schemas.pack.parse({ ...rules.pack, distances, numbers });
  const { tables } = rules.initial({ scenario: rules.scenarios[0]!, pack, table: 'mapped' } as never);
  expect([tables.distances.underFire, tables.numbers.atPlace]).toEqual([300, -4]);
});
