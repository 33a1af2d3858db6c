import { phoenixCommand as rules, type Action } from '..';
import { across, at, box, fire, misses, skirmish, team, type Sketch } from '../testing/skirmish';

/** Blue's first figure is 10 inches south of red's second, base to base. */
function range(weapons: string[], red: Parameters<typeof team>[3] = {}, terrain: Sketch['terrain'] = []) {
  return skirmish({
    terrain,
    blue: [team('a', 11, 30.8, { cp: 4, weapons })],
    red: [team('foe', 10, 20, { size: 5, ...red })],
  });
}
const shoot = (shots = 1, more: Partial<Action> = {}) => [fire('a-1', 'foe-2', shots, more)];
const wall = across('lowWall', 20.5);

test.each<[Action['kind'], number, number, number, number]>([
  ['disciplinedFire', 1, 1, 1, 5],
  ['disciplinedFire', 2, 2, 1, 5],
  ['disciplinedFire', 3, 3, 2, 4],
  ['disciplinedFire', 4, 4, 3, 3],
  ['moveAndFire', 2, 2, 2, 4],
  ['raggedFire', 1, 3, 3, 1],
])('%s with %d declared rolls %d dice on line %d, at odds %d', (kind, shots, dice, line, target) => {
  expect(range(['m16']).act('a', shoot(shots, { kind }), misses(dice)).all('ShotsFired')).toMatchObject([
    { line, roll: { target } },
  ]);
});

test.each<[string, string[], Action[]]>([
  ['too-many-shots', ['m16'], shoot(4, { kind: 'moveAndFire' })],
  ['too-many-shots', ['bolt-rifle'], shoot(3)],
  ['too-many-shots', ['rpg'], shoot(2)],
  ['takes-whole-action', ['law'], shoot(1, { kind: 'moveAndFire' })],
  ['no-such-weapon', ['m16'], shoot(1, { weapon: 'rpg' })],
  ['wrong-weapon', ['smoke-grenade'], shoot(1, { weapon: 'smoke-grenade' })],
  ['out-of-range', ['pistol'], shoot(1, { kind: 'moveAndFire', path: [at(11, 32.81)] })],
  ['malformed-action', ['m16'], shoot(1, { kind: 'doubleTime' })],
  ['malformed-action', ['m16'], shoot(1, { path: [at(11, 30)] })],
  ['no-such-target', ['m16'], [fire('a-1', 'a-2')]],
  ['listed-twice', ['m16', 'pistol'], [...shoot(), ...shoot(1, { weapon: 'pistol' })]],
])('refused: %s with %j', (code, weapons, actions) => {
  expect(range(weapons).refusal({ type: 'Act', unit: 'a', actions }).code).toBe(code);
});

test('a shot hits on its odds exactly, and not above', () => {
  expect(range(['m16']).act('a', shoot(2), [5, 6, 0]).all('HitResolved')).toHaveLength(1);
});

describe('the one modifier that applies', () => {
  const modifiers = (game: ReturnType<typeof range>) =>
    game
      .until('a')
      .act('a', shoot(), [9])
      .all('ShotsFired')[0]!
      .roll.modifiers.map(({ name, target }) => `${name} ${target}`);
  const after = (action: Action, faces: number[], terrain: Sketch['terrain']) =>
    range(['m16'], { cp: 5, rating: 5 }, terrain).act('foe', [action], faces).give('EndActivation', 'foe');

  test('a wall half-way gives cover, and one that the firer leans on does not', () => {
    expect(modifiers(range(['m16'], {}, [across('lowWall', 25)]))).toEqual(['target in cover -3']);
    expect(modifiers(range(['m16'], {}, [across('lowWall', 30)]))).toEqual([]);
  });

  test('a figure who fires from beside cover shows over it', () => {
    expect(modifiers(after(fire('foe-2', 'a-1'), [9], [wall]))).toEqual(['target firing over cover -2']);
    expect(modifiers(after(fire('foe-2', 'a-1'), [9], [across('lowWall', 25)]))).toEqual([
      'target in cover -3',
    ]);
  });

  test('lying down does not add to cover', () => {
    const down: Action = { figure: 'foe-2', kind: 'move', prone: true };
    expect([[], [wall]].map((terrain) => modifiers(after(down, [], terrain)))).toEqual([
      ['target prone -2'],
      ['target in cover -3'],
    ]);
  });
});

test.each<[string, string, string, Sketch['terrain'], number[], string]>([
  ['no armour', 'm16', 'none', [], [7], 'criticalWound'],
  ['armour overmatched', 'm16', 'flak-vest', [], [7], 'criticalWound'],
  ['armour pierced', 'm16', 'light-plates', [], [7, 9], 'lightWound'],
  ['armour that holds', 'm16', 'heavy-plates', [], [7], 'graze'],
  ['SDM added', 'battle-rifle', 'none', [], [6], 'criticalWound'],
  ['a wall before the abdomen', 'm16', 'none', [wall], [7], 'none'],
  ['a wall below the chest', 'm16', 'none', [wall], [8], 'criticalWound'],
  ['PEN 11 less a hedge, against PF 10', 'akm', 'light-plates', [across('hedge', 20.5)], [7], 'graze'],
])('injury: %s', (_, weapon, armour, terrain, faces, injury) => {
  expect(
    range([weapon], { armour }, terrain)
      .act('a', shoot(), [0, ...faces])
      .all('HitResolved'),
  ).toMatchObject([{ injury }]);
});

test('a light wound knocks out on the Knockout Chance, and otherwise shakes', () => {
  const after = (face: number) => range(['m16']).act('a', shoot(), [0, 4, face]).figure('foe-2');
  expect([after(2).fate, after(3).morale]).toEqual(['incapacitated', 'shaken']);
});

test('each hit of a burst is resolved in turn, and later shots at a fallen man are lost', () => {
  const game = range(['light-machine-gun']).act('a', [...shoot(), fire('a-2', 'foe-2', 2)], [0, 0, 9]);
  expect(game.all('HitResolved').map(({ injury }) => injury)).toEqual(['graze', 'criticalWound']);
  expect(game.all('ShotsLost')).toMatchObject([{ figure: 'a-2', count: 2 }]);
});

test('without the stray fire option, odds below 0 do nothing', () => {
  expect(
    range(['m16'], {}, [wall])
      .act('a', shoot(1, { kind: 'raggedFire' }), [0, 0, 0])
      .all('HitResolved'),
  ).toEqual([]);
});

describe('explosives', () => {
  const blasts = (game: ReturnType<typeof range>) =>
    game.all('BlastSuffered').map(({ figure, injury }) => `${figure} ${injury}`);

  test('a LAW strikes its target, blasts his neighbours, and is gone', () => {
    const game = range(['law', 'm16']).act('a', shoot(), [0, 9, 9, 9, 9]);
    expect(game.figure('foe-2').fate).toBe('incapacitated');
    expect(blasts(game)).toEqual(['foe-1 lightWound', 'foe-3 lightWound', 'foe-4 lightWound', 'foe-5 graze']);
    expect(game.figure('a-1').weapons).toEqual(['m16']);
  });

  test('it bursts on cover, which shelters those behind', () => {
    const game = range(['rpg'], {}, [across('lowWall', 22)]).act('a', shoot(), [0]);
    expect(game.all('WarheadLanded')).toMatchObject([{ onCover: true, at: at(11, 22.1) }]);
    expect([game.all('HitResolved'), blasts(game)]).toEqual([
      [],
      ['foe-1 graze', 'foe-2 graze', 'foe-3 graze'],
    ]);
  });

  test('a miss lands 4 inches off, and can catch the thrower', () => {
    const game = range(['grenade']).act('a', [{ figure: 'a-1', kind: 'throw', at: at(11, 23.5) }], [9, 5]);
    expect([game.all('WarheadLanded')[0]!.at, blasts(game)]).toEqual([at(11, 27.5), ['a-1 graze']]);
  });

  test('smoke blocks sight until the end of the next turn', () => {
    const screened = range(['m16', 'smoke-grenade']).act(
      'a',
      [{ figure: 'a-1', kind: 'throw', at: at(11, 25) }],
      [0],
    );
    expect(screened.refusal({ type: 'Act', unit: 'a', actions: shoot() }).code).toBe('no-line-of-sight');
    expect(
      [screened.nextTurn(), screened.nextTurn().nextTurn()].map(({ state }) => state.table!.smoke.length),
    ).toEqual([1, 0]);
  });
});

describe('melee', () => {
  const near = (armour = 'none') =>
    skirmish({
      terrain: [box('woods', 0, 0, 30, 12)],
      blue: [team('a', 11, 24, { cp: 1 })],
      red: [team('foe', 10, 20, { cp: 1, armour })],
    });
  const blow = (y: number): Action[] => [
    { figure: 'a-1', kind: 'melee', path: [at(11, y)], targets: ['foe-2'] },
  ];
  const charged = (armour?: string) => near(armour).act('a', blow(20.8));

  test('bases must touch', () => {
    expect(near().refusal({ type: 'Act', unit: 'a', actions: blow(21) }).code).toBe('not-touching');
  });

  test('a blow hits under its value, on the column for the armour', () => {
    expect(charged().order({ type: 'AnswerMelee' }, [5]).all('HitResolved')).toEqual([]);
    const injury = (armour: string) =>
      charged(armour).order({ type: 'AnswerMelee' }, [4, 7]).all('HitResolved')[0]!.injury;
    expect([injury('none'), injury('flak-vest')]).toEqual(['criticalWound', 'graze']);
  });

  const away: Action[] = [{ figure: 'foe-2', kind: 'move', path: [at(11, 16)] }];
  const stood = () => charged().order({ type: 'AnswerMelee' }, [9]);

  test.each<[string, Action[], number[], string]>([
    ['leaves', away, [], 'FiguresMoved'],
    ['shoots', [fire('foe-2', 'a-1')], [9], 'ShotsFired'],
  ])(
    'one who stood and then %s first gives his attacker a blow, and is then free',
    (_, actions, faces, then) => {
      const game = stood().act('foe', actions, [5, ...faces]);
      expect(game.events.filter(({ type }) => type === 'MeleeFought' || type === then)).toMatchObject([
        { figure: 'a-1', target: 'foe-2', free: true, roll: { target: 5 } },
        { type: then },
      ]);
      expect(game.figure('foe-2').lockedWith).toBeNull();
      expect(
        rules.odds(rules.view(stood().state, 'red'), { type: 'Act', unit: 'foe', actions })!.outcomes[0],
      ).toMatchObject({ name: 'freeBlow:foe-2', chance: 0.5 });
    },
  );

  test('a free blow that drops him ends his action', () => {
    const game = stood().act('foe', [fire('foe-2', 'a-1')], [0, 9]);
    expect([game.figure('foe-2').fate, game.all('ShotsFired')]).toEqual(['incapacitated', []]);
  });

  test('a leader who falls to one is replaced before the others act', () => {
    const game = near()
      .act('a', [{ figure: 'a-1', kind: 'melee', path: [at(10, 20.8)], targets: ['foe-1'] }])
      .order({ type: 'AnswerMelee' }, [9]);
    const struck = game.act('foe', game.north('foe', 2), [0, 9]);
    expect(struck.order({ type: 'Brevet', unit: 'foe', figure: 'foe-2' }).place('foe-3')).toEqual([12, 18]);
  });

  test('there is none for fighting back or lying down, nor from a Shaken attacker', () => {
    expect(stood().act('foe', [{ figure: 'foe-2', kind: 'melee', targets: ['a-1'] }]).prompt.type).toBe(
      'MeleePrompt',
    );
    expect(
      stood()
        .act('foe', [{ figure: 'foe-2', kind: 'move', prone: true }])
        .figure('foe-2').lockedWith,
    ).toBe('a-1');
    expect(stood().withMorale('shaken', 'a-1').act('foe', away).figure('foe-2').lockedWith).toBeNull();
  });

  test('one who escapes is easier to hit, and then free', () => {
    const escaped = charged('flak-vest').order({ type: 'AnswerMelee', escaping: ['foe-2'] }, [9, 0]);
    expect(escaped.all('MeleeFought')[0]!.roll).toMatchObject({ target: 10, successes: 1 });
    expect(escaped.act('foe', away).place('foe-2')).toEqual([11, 16]);
  });
});
