import { phoenixCommand as rules, type Order } from '..';
import { fire, skirmish, team, type Skirmish } from '../testing/skirmish';

const formation = (
  id: string,
  echelon: 'squad' | 'platoon' | 'company',
  parent?: string,
  consolidated = false,
) => ({ id, name: id, echelon, parent, consolidated });

function company({ consolidated = false, far = 0, cp = {} as Record<string, number> } = {}) {
  const unit = (id: string, x: number, y: number, parent: string) =>
    team(id, x, y, { parent, rating: 6, cp: cp[id] ?? 0 });
  return skirmish({
    blue: [
      ...[unit('top', 20, 56, 'company'), unit('hq', 20, 53, 'platoon')],
      ...[
        unit('a', 14, 50, 'first'),
        unit('b', 18 + far, 50 - far, 'first'),
        unit('c', 22, 50, 'second'),
        unit('d', 26, 50, 'second'),
      ],
      unit('e', 30, 53, 'third'),
    ],
    red: [team('foe', 20, 44, { cp: cp['foe'] ?? 0 })],
    forces: {
      blue: {
        formations: [
          ...[
            formation('company', 'company'),
            formation('platoon', 'platoon', 'company'),
            formation('other', 'platoon', 'company'),
          ],
          ...[
            formation('first', 'squad', 'platoon', consolidated),
            formation('second', 'squad', 'platoon', consolidated),
          ],
          formation('third', 'squad', 'other'),
        ],
      },
    },
  });
}

const merge = (unit: string, ...units: string[]): Order => ({ type: 'Consolidate', unit, units });

test.each<[string, Parameters<typeof company>[0], Order, string]>([
  ['teams of two squads', { cp: { a: 4 } }, merge('a', 'c'), 'not-one-formation'],
  ['under the second team', { cp: { b: 4 } }, merge('b', 'a'), 'not-one-formation'],
  ['teams straight into a platoon', { cp: { hq: 4 } }, merge('hq', 'a', 'b'), 'not-one-formation'],
  ['with 1 CP', { cp: { a: 1 } }, merge('a', 'b'), 'too-few-command-points'],
  ['beyond Command Distance', { cp: { a: 4 }, far: 7 }, merge('a', 'b'), 'outside-command-distance'],
  ['splitting a fireteam', { cp: { a: 4 } }, { type: 'Detach', unit: 'a', parts: ['a'] }, 'not-consolidated'],
  [
    "detaching the leader's own",
    { cp: { a: 4 }, consolidated: true },
    { type: 'Detach', unit: 'a', parts: ['a'] },
    'not-a-sub-unit',
  ],
  [
    'a squad leader reorganising',
    { cp: { a: 6 } },
    { type: 'Reorganise', unit: 'a', into: 'first', parts: [{ id: 'c' }] },
    'not-two-levels-up',
  ],
  [
    'a platoon leader moving a squad',
    { cp: { hq: 6 } },
    { type: 'Reorganise', unit: 'hq', into: 'platoon', parts: [{ id: 'third' }] },
    'not-two-levels-up',
  ],
  [
    'taking a leader from his team',
    { cp: { hq: 6 } },
    { type: 'Reorganise', unit: 'hq', into: 'first', parts: [{ id: 'a', figures: ['c-1'] }] },
    'impossible-transfer',
  ],
])('refused: %s', (_, layout, order, code) => expect(company(layout).refusal(order).code).toBe(code));

test('squads consolidate into a platoon, and come apart again as squads', () => {
  const whole = company({ consolidated: true, cp: { hq: 5 } }).order(merge('hq', 'a', 'c'));
  expect(whole.unit('hq')).toMatchObject({ echelon: 'platoon', commandPoints: 2 });
  expect(whole.morale('hq')).toHaveLength(15);
  const split = whole.order({ type: 'Detach', unit: 'hq', parts: ['second'] });
  expect(split.unit('c')).toMatchObject({
    status: 'inPlay',
    name: 'second',
    echelon: 'squad',
    commandPoints: 0,
  });
  expect([split.morale('hq').length, split.morale('c').length]).toEqual([9, 6]);
});

test('a merged unit may act at once, unless a part has had its activation', () => {
  const fresh = company({ cp: { a: 4 } }).order(merge('a', 'b'));
  expect(fresh.act('a', fresh.north('a', 1)).place('b-1')).toEqual([18, 49]);
  const spent = company({ cp: { a: 4, b: 5 } })
    .give('Pass', 'b')
    .order(merge('a', 'b'));
  expect([spent.state.activation, spent.unit('a').commandPoints]).toEqual([null, 2]);
});

test('a company commander moves a squad between platoons', () => {
  const game = company({ cp: { top: 6 } }).order({
    type: 'Reorganise',
    unit: 'top',
    into: 'other',
    parts: [{ id: 'second' }],
  });
  expect([
    game.state.formations.find(({ id }) => id === 'second')!.parent,
    game.unit('top').commandPoints,
  ]).toEqual(['other', 2]);
});

test('a team whose leader fell while it was merged brevets another when it is detached', () => {
  const game = company({ consolidated: true, cp: { foe: 3, a: 2 } })
    .act('foe', [fire('foe-1', 'b-1')], [0, 9])
    .give('EndActivation', 'foe')
    .order({ type: 'Detach', unit: 'a', parts: ['b'] });
  expect([game.prompt.type, game.unit('b').commandRating]).toEqual(['BrevetPrompt', 5]);
});

test("a superior rallies a subordinate's men with his own CP, within his Command Distance", () => {
  const order: Order = { type: 'RallyShaken', unit: 'hq', subordinate: 'b' };
  const game = company({ cp: { hq: 2 } })
    .withMorale('shaken', 'b-2')
    .order(order);
  expect([game.figure('b-2').morale, game.unit('hq').commandPoints]).toEqual(['bold', 1]);
  expect(
    company({ cp: { hq: 2 }, far: 14 })
      .withMorale('shaken', 'b-2')
      .refusal(order).code,
  ).toBe('outside-command-distance');
  expect(
    company({ cp: { c: 2 } })
      .withMorale('shaken', 'b-2')
      .refusal({ ...order, unit: 'c' }).code,
  ).toBe('nobody-to-rally');
});

test('the enemy cannot tell whether any CP are left after a change of organisation', () => {
  const [spent, kept] = [2, 3].map((points) => company({ cp: { a: points } }).order(merge('a', 'b')));
  const known = ({ state, events }: Skirmish) => [
    rules.view(state, 'red'),
    events.flatMap((event) => rules.reveal(event, 'red', state) ?? []),
  ];
  expect(known(spent!)).toEqual(known(kept!));
  expect(kept!.give('EndActivation', 'a').unit('a').commandPoints).toBe(1);
});
