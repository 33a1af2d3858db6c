import { phoenixCommand as rules, type Action, type Order } from '../..';
import {
  across,
  at,
  box,
  corners,
  fire,
  misses,
  Skirmish,
  skirmish,
  team,
  watchful,
  type Sketch,
} from '../../testing/skirmish';

type Stance = Parameters<typeof team>[3];

/** A lone blue figure runs east behind a wall, past gaps at 14 to 16 and 19 to 21 inches. */
function gaps(...red: NonNullable<Sketch['red']>): Skirmish {
  const terrain = [
    across('wall', 30, 0, 14),
    across('wall', 30, 16, 19),
    across('wall', 30, 21, 60),
    box('broken', 10, 18, 25, 22),
  ];
  return skirmish({ terrain, blue: [team('a', 11, 31, { size: 1, cp: 3 })], red });
}
const dash: Action[] = [{ figure: 'a-1', kind: 'doubleTime', path: [at(23, 31)] }];
const sentry = (more: Stance = {}, id = 'foe', x = 15) => team(id, x, 20, { ...watchful, size: 1, ...more });
const interrupt = (unit: string, ...actions: Action[]): Order => ({ type: 'Interrupt', unit, actions });
const ragged = (unit: string) => interrupt(unit, fire(`${unit}-1`, 'a-1', 1, { kind: 'raggedFire' }));

/** Blue is in plain sight, 10 inches south of red. */
function facing(red: Stance, blue: Stance = {}, terrain: Sketch['terrain'] = []): Skirmish {
  return skirmish({
    terrain,
    blue: [team('a', 10, 30.8, { cp: 3, ...blue })],
    red: [team('foe', 10, 20, { ...watchful, ...red })],
  });
}
const advance = (game: Skirmish, faces: number[] = []) => game.act('a', game.north('a', 6), faces);

describe('preparing', () => {
  const prepared = () =>
    skirmish({ blue: [team('a', 10, 50, { cp: 2, rating: 2 })] }).give('PrepareInterrupt', 'a');

  test('it ends the activation, and the reserve counts towards the Command Rating', () => {
    let game = prepared();
    expect(game.unit('a')).toMatchObject({ prepared: true, commandPoints: 0, activated: true });
    for (let turn = 0; turn < 2; turn++) game = game.nextTurn().until('a').give('Accumulate', 'a');
    expect(game.unit('a')).toMatchObject({ prepared: true, commandPoints: 1 });
  });

  test('the reserve is lost when the unit acts', () => {
    const game = prepared().nextTurn().give('Accumulate', 'a').nextTurn();
    expect(game.act('a', game.north('a', 1)).unit('a').prepared).toBe(false);
  });
});

describe('a prepared interrupt', () => {
  const offered = (blue?: Stance, terrain?: Sketch['terrain']) =>
    advance(facing({ prepared: true, cp: 2 }, blue, terrain), [0, 0]);

  test('it spends only the reserve, and if it fails the enemy goes on', () => {
    const game = offered().order(interrupt('foe', fire('foe-1', 'a-2')), [0, 0]);
    expect(game.unit('foe')).toMatchObject({ prepared: false, commandPoints: 2, activated: false });
    expect([game.place('a-2'), game.unit('a').commandPoints]).toEqual([[11, 24.8], 2]);
  });

  test('it may be any one kind of action', () => {
    const game = offered();
    expect(game.refusal(interrupt('foe', fire('foe-1', 'a-2'), game.north('foe', 2)[1]!)).code).toBe(
      'one-kind-of-action',
    );
    expect(game.order(interrupt('foe', ...game.north('foe', 5))).place('foe-1')).toEqual([10, 15]);
  });

  test('the unit can wait for the enemy to come closer', () => {
    const game = offered().order({ type: 'HoldFire', unit: 'foe', distance: 400 });
    expect([game.prompt.type, game.place('a-1')]).toEqual(['InterruptPrompt', [10, 26.8]]);
    expect(game.order({ type: 'HoldFire', unit: 'foe', distance: 900 }).place('a-1')).toEqual([10, 24.8]);
  });

  test('dropping the leader stops the unit, and with no cover near it lies down', () => {
    const game = offered()
      .order(interrupt('foe', fire('foe-1', 'a-1')), [0, 9])
      .order({ type: 'Brevet', unit: 'a', figure: 'a-2' })
      .give('TakeCover', 'a');
    expect([game.place('a-2'), game.figure('a-2').prone, game.state.activation]).toEqual([
      [11, 30.8],
      true,
      null,
    ]);
  });

  test('taking cover never closes on the enemy, and can leave stragglers', () => {
    const figures = [
      { name: 'near', at: { x: 10, y: 30.8 } },
      { name: 'far', at: { x: 16.5, y: 30.8 } },
    ];
    const shaken = (terrain: Sketch['terrain']) => {
      const game = facing({ prepared: true, size: 1 }, { figures }, terrain);
      return game
        .act('a', game.north('a', 1))
        .order(interrupt('foe', fire('foe-1', 'a-2')), [0, 0])
        .give('TakeCover', 'a');
    };
    expect(shaken([across('lowWall', 28.5, 8, 12)]).figure('a-1').prone).toBe(true);
    expect(shaken([box('broken', 18, 30, 24, 36)]).figure('a-2').fate).toBe('straggled');
  });

  test('any shot stops a unit that was already Shaken', () => {
    const game = facing({ prepared: true, size: 1 })
      .withMorale('shaken', 'a-1')
      .correct({ type: 'CorrectUnitMorale', unit: 'a', morale: 'shaken' })
      .give('SelfRally', 'a');
    expect(game.order(interrupt('foe', fire('foe-1', 'a-2')), [9]).unit('a').commandPoints).toBe(0);
  });

  test('a grenade thrown well clear of a Shaken unit does not', () => {
    const game = facing({ prepared: true, size: 1, weapons: ['m16', 'grenade'] })
      .withMorale('shaken', 'a-1')
      .correct({ type: 'CorrectUnitMorale', unit: 'a', morale: 'shaken' })
      .give('SelfRally', 'a');
    const wide = interrupt('foe', { figure: 'foe-1', kind: 'throw', at: at(18, 20) });
    expect(game.order(wide, [0]).unit('a').commandPoints).toBe(2);
  });

  test('a Shaken figure checks at -2, and fanatics always fire', () => {
    const checks = advance(facing({ prepared: true }).withMorale('shaken', 'foe-3'), [7, 6]).all('FireHeld');
    expect(checks).toMatchObject([{ nervous: ['foe-3'], rolls: [{ target: 8 }, { target: 6 }] }]);
    expect(advance(facing({ prepared: true, fanatic: true })).prompt).toMatchObject({
      nervous: ['foe-2', 'foe-3'],
    });
  });

  test('the nervous fire even if the rest decline, and the reserve is gone', () => {
    const game = advance(facing({ prepared: true }), [9, 0]).give('DeclineInterrupt', 'foe', misses(3));
    expect([game.all('ShotsFired').length, game.unit('foe').prepared]).toEqual([1, false]);
  });
});

describe('sight beyond the range of its weapons', () => {
  const pistols = (more: Stance = {}, terrain: Sketch['terrain'] = []) =>
    skirmish({
      terrain,
      blue: [team('a', 10, 50, { cp: 3 })],
      red: [team('foe', 10, 20, { ...watchful, prepared: true, weapons: ['pistol'], ...more })],
    });

  test('a prepared unit may interrupt to move, and nobody who has no shot checks his nerve', () => {
    const game = advance(pistols());
    expect(game.refusal(interrupt('foe', fire('foe-1', 'a-1'))).code).toBe('out-of-range');
    expect(game.order(interrupt('foe', ...game.north('foe', 5))).place('foe-1')).toEqual([10, 15]);
  });

  test.each<[string, Stance, string]>([
    [
      'a unit that fires unasked waits',
      { standingOrder: { when: 'within', within: 40 } },
      'ActivationPrompt',
    ],
    ['a hidden unit waits', { hidden: true }, 'ActivationPrompt'],
    [
      'a hidden unit springs where it was told to',
      { hidden: true, standingOrder: { when: 'within', within: 26 } },
      'InterruptPrompt',
    ],
  ])('%s', (_, stance, prompt) => {
    expect(advance(pistols(stance, [box('broken', 5, 18, 20, 22)])).prompt.type).toBe(prompt);
  });
});

describe('a move made as an interrupt', () => {
  /** Red sets blue's runner off, behind a wall with a gap at 14 to 16 inches that red's sentry watches. */
  const provoked = (watcher: Stance) => {
    const game = skirmish({
      terrain: [across('wall', 30, 0, 14), across('wall', 30, 16, 60)],
      blue: [team('a', 11, 31, { ...watchful, size: 1, prepared: true })],
      red: [team('bait', 11, 50, { size: 1, cp: 2 }), sentry(watcher)],
    });
    return game.act('bait', game.north('bait', 2)).order(interrupt('a', ...dash));
  };

  test.each([true, false])(
    'it draws fire as it crosses a gap, from a unit that is prepared: %s',
    (prepared) => {
      const game = provoked({ prepared });
      expect([game.prompt, game.place('a-1')]).toMatchObject([{ unit: 'foe', against: 'a' }, [14, 31]]);
      const missed = game.order(ragged('foe'), misses(3));
      expect([missed.place('a-1'), missed.place('bait-1')]).toEqual([
        [23, 31],
        [11, 48],
      ]);
    },
  );

  test('it can be stopped, and then the action that it interrupted goes on', () => {
    const game = provoked({ prepared: true })
      .order(interrupt('foe', fire('foe-1', 'a-1')), [0, 0])
      .give('StandFast', 'a');
    expect([game.place('a-1'), game.place('bait-1'), game.choices]).toEqual([[14, 31], [11, 48], ['bait']]);
  });

  test('a prepared unit that saw it all along may answer it', () => {
    const game = skirmish({
      blue: [team('a', 11, 31, { ...watchful, size: 1, prepared: true })],
      red: [team('bait', 11, 50, { size: 1, cp: 2 }), sentry({ prepared: true })],
    });
    const offered = game.act('bait', game.north('bait', 2));
    expect(offered.order(interrupt('a', ...dash)).prompt).toMatchObject({ unit: 'foe', against: 'a' });
    expect(offered.order(interrupt('a', fire('a-1', 'bait-1')), [9]).choices).toEqual(['bait']);
  });
});

describe('a ragged interrupt', () => {
  test('it needs an enemy who newly comes into sight', () => {
    expect(advance(facing({})).prompt.type).toBe('ActivationPrompt');
    expect(gaps(sentry()).act('a', dash).prompt).toMatchObject({ type: 'InterruptPrompt', raggedOnly: true });
  });

  test('it is ragged fire only, once a turn', () => {
    const game = gaps(sentry()).act('a', dash);
    expect(game.refusal(interrupt('foe', fire('foe-1', 'a-1'))).code).toBe('ragged-fire-only');
    const back: Action[] = [{ figure: 'a-1', kind: 'move', path: [at(18, 31)] }];
    expect(game.order(ragged('foe'), misses(3)).act('a', back).prompt.type).toBe('ActivationPrompt');
    expect(game.give('DeclineInterrupt', 'foe').act('a', back).prompt.type).toBe('InterruptPrompt');
  });

  test('choosing to wait calls for hold-fire checks', () => {
    const game = gaps(sentry({ size: 2 }))
      .act('a', dash)
      .order({ type: 'HoldFire', unit: 'foe', distance: 100 }, [9]);
    expect(game.prompt).toMatchObject({ nervous: ['foe-2'] });
  });
});

describe('standing orders', () => {
  test('a unit fires unasked once the enemy is within its range', () => {
    const game = advance(
      facing({ prepared: true, size: 1, standingOrder: { when: 'within', within: 7 } }),
      misses(4),
    );
    expect([game.all('ShotsFired')[0]!.range, game.place('a-1')]).toEqual([700, [10, 24.8]]);
  });

  test('one that is told never to is not asked, but must still keep its nerve if it is prepared', () => {
    const game = facing({ prepared: true }).order({ type: 'SetStandingOrder', unit: 'foe', when: 'never' });
    expect(advance(game, [0, 0]).prompt.type).toBe('ActivationPrompt');
    expect(advance(game, [0, 9, ...misses(3)]).all('ShotsFired')).toMatchObject([{ figure: 'foe-3' }]);
  });

  test('a half-given order is refused', () => {
    expect(facing({}).refusal({ type: 'SetStandingOrder', unit: 'foe', when: 'killZone' }).code).toBe(
      'malformed-standing-order',
    );
  });
});

describe('hidden units', () => {
  const rubble = box('broken', 5, 18, 20, 22);
  const hidden = { hidden: true, size: 1, prepared: true };

  test('one springs when its kill zone is entered, and its owner then chooses the volley', () => {
    const game = advance(
      facing({ ...hidden, standingOrder: { when: 'killZone', killZone: corners(0, 20, 30, 28) } }, {}, [
        rubble,
      ]),
    );
    expect([game.place('a-1'), game.unit('foe').hidden, game.prompt.type]).toEqual([
      [10, 27.8],
      false,
      'InterruptPrompt',
    ]);
  });

  test('one in the open is seen at once; one in cover within 4 inches', () => {
    const quiet = { ...hidden, standingOrder: { when: 'never' as const } };
    expect(facing(quiet).unit('foe').hidden).toBe(false);
    const game = facing(quiet, {}, [rubble]);
    expect([5.9, 6].map((far) => game.act('a', game.north('a', far)).unit('foe').hidden)).toEqual([
      true,
      false,
    ]);
  });

  test('a hidden enemy in the way stops a move on contact, and causes no refusal', () => {
    const game = facing({ ...hidden, standingOrder: { when: 'never' } }, { size: 1 }, [
      box('field', 5, 18, 20, 22),
    ]);
    expect(game.act('a', game.north('a', 11.5, 'doubleTime')).place('a-1')).toEqual([10, 20.8]);
  });

  test('one that opens fire can be interrupted in its turn, after its volley', () => {
    const game = skirmish({
      terrain: [rubble],
      blue: [
        team('a', 10, 30, { cp: 2 }),
        team('overwatch', 16, 30, { ...watchful, size: 1, prepared: true }),
      ],
      red: [team('foe', 10, 20, { ...watchful, ...hidden, cp: 1 })],
    });
    const volley = game.act('a', game.north('a', 2)).order(interrupt('foe', fire('foe-1', 'a-2')), [9]);
    expect(volley.prompt).toMatchObject({ unit: 'overwatch', against: 'foe' });
    const reply = volley
      .order(interrupt('overwatch', fire('overwatch-1', 'foe-1')), [0, 0])
      .give('StandFast', 'foe');
    expect([reply.unit('foe').commandPoints, reply.place('a-1')]).toEqual([0, [10, 28]]);
  });
});

describe('faults known from other programs', () => {
  test.each<[string, Stance]>([
    ['unarmed', { weapons: [] }],
    ['out of range', { weapons: ['grenade'] }],
  ])('a unit that is %s is offered nothing, unless it is prepared', (_, stance) => {
    const reached = (prepared: boolean) =>
      gaps(sentry({ prepared, ...stance }))
        .act('a', dash)
        .place('a-1');
    expect([reached(false), reached(true)]).toEqual([
      [23, 31],
      [14, 31],
    ]);
  });

  test('an interrupted figure keeps what he spent and declared', () => {
    const game = gaps(sentry()).act('a', dash).order(ragged('foe'), misses(3));
    expect([game.place('a-1'), game.unit('a').commandPoints, game.figure('a-1').doubleTimed]).toEqual([
      [23, 31],
      2,
      true,
    ]);
  });

  test('after two reactions on one path he resumes from the second, across a restart', () => {
    const terrain = [
      across('wall', 30, 0, 14),
      across('wall', 30, 16, 19),
      across('wall', 30, 21, 60),
      {
        kind: 'wall' as const,
        points: [
          [17.5, 10],
          [17.5, 30],
        ] as [number, number][],
      },
    ];
    const first = skirmish({
      terrain,
      blue: [team('a', 11, 31, { size: 1, cp: 3 })],
      red: [sentry(), sentry({}, 'other', 20)],
    }).act('a', dash);
    const second = new Skirmish(JSON.parse(JSON.stringify(first.state))).order(ragged('foe'), misses(3));
    const last = second.order(ragged('other'), misses(3));
    expect([first, second, last].map((game) => game.place('a-1')[0])).toEqual([14, 19, 23]);
    expect(last.all('FiguresMoved')[0]!.steps[0]!.path).toEqual([at(19, 31), at(23, 31)]);
  });

  test('declining a shot does not skip a sighting', () => {
    const game = gaps(sentry(), team('lurker', 20, 28, { size: 1, hidden: true }));
    expect(game.act('a', dash).give('DeclineInterrupt', 'foe').unit('lurker').hidden).toBe(false);
  });

  test('whoever fires on a unit can be seen and shot by it', () => {
    const game = advance(
      facing({ hidden: true, size: 1, prepared: true }, {}, [box('woods', 5, 15, 20, 21.5)]),
    );
    const after = game.order(interrupt('foe', fire('foe-1', 'a-1')), [9]);
    expect(rules.view(after.state, 'blue').table!.pieces.map(({ id }) => id)).toContain('foe-1');
    expect(after.act('a', [fire('a-1', 'foe-1')], [9]).all('ShotsFired')).toHaveLength(1);
  });
});
