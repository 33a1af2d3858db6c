import { across, at, box, fire, misses, skirmish, team, watchful, type Skirmish } from '../testing/skirmish';

const squad = (id: string, parent?: string) => ({ id, name: id, echelon: 'squad' as const, parent });
const platoon = { id: 'platoon', name: 'platoon', echelon: 'platoon' as const };
const points = (game: Skirmish, ...units: string[]) => units.map((id) => game.unit(id).commandPoints);

test('2.1: units activate from the most CP down, and the initiative wins ties', () => {
  let game = skirmish({
    blue: [3, 2, 2, 0].map((cp, index) => team(`a${index}`, 5 + 10 * index, 55, { cp })),
    red: [team('j0', 5, 2, { cp: 2 }), team('j1', 20, 2, { cp: 1 })],
  });
  expect(game.choices).toEqual(['a0']);
  game = game.give('Accumulate', 'a0');
  expect(game.choices).toEqual(['a1', 'a2']);
  expect(game.refusal({ type: 'Accumulate', unit: 'a0' }).code).toBe('not-that-unit');
  for (const unit of ['a2', 'a1']) game = game.act(unit, game.north(unit, 2)).give('EndActivation', unit);
  for (const unit of ['j0', 'j1', 'a3']) {
    expect(game.choices).toEqual([unit]);
    game = game.give('Accumulate', unit);
  }
  expect(points(game, 'a0', 'a1', 'a2', 'a3', 'j0', 'j1')).toEqual([4, 0, 0, 1, 3, 2]);
  expect(game.state.turn).toBe(2);
});

describe('2.2', () => {
  const twoTeams = () =>
    skirmish({
      blue: [
        team('one', 10, 50, { cp: 4, parent: 'squad' }),
        team('two', 14, 50, { cp: 3, parent: 'squad' }),
      ],
      forces: { blue: { formations: [squad('squad')] } },
    }).order({ type: 'Consolidate', unit: 'one', units: ['two'] });

  test('consolidating two teams leaves the squad leader 2 of his 4 CP, and the other 3 are lost', () => {
    const game = twoTeams().give('EndActivation', 'one');
    expect(points(game, 'one', 'two')).toEqual([2, 0]);
    expect(game.unit('one')).toMatchObject({ name: 'squad', echelon: 'squad' });
    expect(game.morale('one')).toHaveLength(6);
  });

  test('splitting a squad in two costs 1 CP', () => {
    const game = twoTeams().order({ type: 'Detach', unit: 'one', parts: ['two'] });
    expect(points(game, 'one', 'two')).toEqual([1, 0]);
    expect(game.unit('two')).toMatchObject({ status: 'inPlay', leader: 'two-1', activated: true });
    expect(game.unit('one')).toMatchObject({ name: 'one', echelon: 'fireteam' });
  });

  const mauled = (teams: Record<string, string>) =>
    skirmish({
      blue: [
        team('hq', 20, 50, { cp: 5, rating: 5, parent: 'platoon' }),
        ...Object.entries(teams).map(([id, parent], index) =>
          team(id, 14 + 4 * index, 47, { size: 2, parent }),
        ),
      ],
      forces: { blue: { formations: [platoon, squad('first', 'platoon'), squad('second', 'platoon')] } },
    });

  test.each([[['a', 'c']], [['c']]])(
    'making one squad of two surviving teams costs 4 CP, naming %j',
    (ids) => {
      const parts = ids.map((id) => ({ id }));
      const game = mauled({ a: 'first', c: 'second' }).order({
        type: 'Reorganise',
        unit: 'hq',
        into: 'first',
        parts,
      });
      expect([game.unit('a').parent, game.unit('c').parent]).toEqual(['first', 'first']);
      expect(points(game, 'hq')).toEqual([1]);
    },
  );

  test('making two teams of four weak ones costs 4 CP too', () => {
    const game = mauled({ a: 'first', b: 'first', c: 'second', d: 'second' }).order({
      ...{ type: 'Reorganise', unit: 'hq', into: 'first' },
      parts: [
        { id: 'a', figures: ['b-1', 'b-2'] },
        { id: 'c', figures: ['d-1', 'd-2'] },
      ],
    });
    expect(['a', 'b', 'c', 'd'].map((id) => game.morale(id).length)).toEqual([4, 0, 4, 0]);
    expect(game.all('UnitEliminated').map(({ unit }) => unit)).toEqual(['b', 'd']);
    expect(points(game, 'hq')).toEqual([1]);
  });
});

describe('2.3', () => {
  test('a leader banks CP only up to his Command Rating', () => {
    const game = skirmish({
      blue: [team('a', 5, 50, { cp: 3, rating: 4 }), team('b', 20, 50, { cp: 3, rating: 3 })],
    });
    expect(points(game.give('Accumulate', 'a').give('Accumulate', 'b'), 'a', 'b')).toEqual([4, 3]);
  });

  test('a unit that spends 2 of its 3 CP loses the third', () => {
    let game = skirmish({ blue: [team('a', 5, 50, { cp: 3 })] });
    for (let cp = 0; cp < 2; cp++) game = game.act('a', game.north('a', 6));
    expect(points(game, 'a')).toEqual([1]);
    expect(points(game.give('EndActivation', 'a'), 'a')).toEqual([0]);
  });

  test('of two leaders who fall, one has a successor who takes command two turns later', () => {
    const militia = { grade: 'militia', cp: 1 };
    let game = skirmish({
      blue: [team('guns', 10, 20, { cp: 3 })],
      red: [
        team('first', 8, 16, { ...militia, rating: 2 }),
        team('second', 12, 16, { ...militia, rating: 1 }),
      ],
    }).act('guns', [fire('guns-1', 'first-1'), fire('guns-2', 'second-1')], [0, 9, 0, 9]);
    expect(game.unit('second')).toMatchObject({ status: 'eliminated', morale: 'broken' });
    expect(game.figure('second-2').fate).toBe('fled');

    game = game.order({ type: 'Brevet', unit: 'first', figure: 'first-3' }).nextTurn();
    expect(game.unit('first')).toMatchObject({ commandRating: 1, commandPoints: 0, inCommand: false });
    game = game.until('first').give('Accumulate', 'first').nextTurn(2);
    expect(game.refusal({ type: 'Act', unit: 'first', actions: game.north('first', 1) }).code).toBe(
      'take-command-first',
    );
    expect(game.give('TakeCommand', 'first').unit('first')).toMatchObject({
      inCommand: true,
      leader: 'first-3',
    });
  });

  test('figures left 7 and 8 inches from their leader are stragglers', () => {
    const game = skirmish({ blue: [team('a', 10, 50, { cp: 1, size: 5 })] }).act('a', [
      { figure: 'a-3', kind: 'doubleTime', path: [at(10, 43.2)] },
      { figure: 'a-4', kind: 'doubleTime', path: [at(17.9, 50)] },
      { figure: 'a-5', kind: 'doubleTime', path: [at(10, 58.9)] },
    ]);
    expect(game.all('FigureRemoved')).toMatchObject([
      { figure: 'a-4', fate: 'straggled' },
      { figure: 'a-5', fate: 'straggled' },
    ]);
  });
});

test('2.4: the assault on the farmhouse', () => {
  const names = ['eric', 'alan', 'bob', 'chuck', 'doug'];
  const figures = names.map((id, index) => ({
    id,
    name: id,
    at: { x: [24, 20, 21, 22, 23][index]!, y: 36 },
  }));
  let game = skirmish({
    terrain: [box('building', 17, 14, 26, 20), across('lowWall', 21.5, 21.6, 23.4)],
    blue: [team('team', 0, 0, { cp: 3, figures, weapons: ['m16', 'smoke-grenade'] })],
    red: [team('farm', 22, 19, { size: 2 })],
  });

  const volleys = ['bob', 'chuck', 'doug', 'eric'].map((id) => fire(id, 'farm-1', 4));
  game = game.act(
    'team',
    [{ figure: 'alan', kind: 'throw', at: at(20, 28) }, ...volleys],
    [...misses(16), 0],
  );
  expect(game.all('ShotsFired').map(({ line, roll }) => [line, roll.faces.length])).toEqual([
    ...Array(4).fill([3, 4]),
    [1, 1],
  ]);
  expect(game.state.table!.smoke).toMatchObject([{ centre: at(20, 28) }]);
  expect(game.figure('alan').weapons).toEqual(['m16']);

  game = game.act('team', game.north('team', 12, 'doubleTime'));
  expect(game.place('eric')).toEqual([24, 24]);
  expect(game.refusal({ type: 'Act', unit: 'team', actions: game.north('team', 1, 'doubleTime') }).code).toBe(
    'double-timed',
  );

  const closing = (id: string, x: number, y: number, shots: number) =>
    fire(id, 'farm-1', shots, { kind: 'moveAndFire', path: [at(x, y)] });
  game = game.act(
    'team',
    [
      ...[
        closing('alan', 20, 19.3, 2),
        closing('bob', 21, 19.3, 2),
        closing('chuck', 22, 22, 3),
        closing('doug', 23, 22, 3),
      ],
      { figure: 'eric', kind: 'move', path: [at(26, 20.6)] },
    ],
    misses(10),
  );
  expect(game.all('ShotsFired').map(({ line }) => line)).toEqual([2, 2, 3, 3]);
  expect([game.morale('team').length, game.state.activation, ...points(game, 'team')]).toEqual([5, null, 0]);
});

describe('2.3 and 2.5: the ambush', () => {
  /** Jason has 27 figures and Alex 26. His column steps out of a wood, and Alex's militia hold their fire. */
  function column(): Skirmish {
    const reserve = (id: string, y: number, size: number, cp: number) =>
      team(id, 40, y, {
        size,
        cp,
        figures: Array.from({ length: size }, (_, index) => ({
          name: id,
          at: { x: 40 + (index % 4), y: y + Math.floor(index / 4) },
        })),
      });
    const game = skirmish({
      terrain: [box('woods', 5, 24, 25, 34)],
      blue: [
        team('column', 10, 26.5, { size: 5, cp: 4 }),
        reserve('j3', 44, 8, 3),
        reserve('j2a', 49, 7, 2),
        reserve('j2b', 54, 7, 2),
      ],
      red: [
        team('ambush', 11, 14, {
          ...watchful,
          grade: 'militia',
          rating: 3,
          prepared: true,
          weapons: ['akm'],
        }),
        reserve('a2a', 2, 12, 2),
        reserve('a2b', 7, 11, 2),
      ],
    });
    return game.act('column', game.north('column', 4), [3, 0]);
  }

  function blown(): Skirmish {
    const game = column().give('HoldFire', 'ambush');
    return game.act('column', game.north('column', 6), [6, 4]);
  }

  const volley = [
    fire('ambush-1', 'column-2', 2),
    { ...fire('ambush-3', 'column-4', 4), targets: ['column-4', 'column-4', 'column-5', 'column-5'] },
  ];
  // The nervous man kills one. The leader kills a second. The third man kills one and grazes another.
  const sprung = () =>
    blown().order(
      { type: 'Interrupt', unit: 'ambush', actions: volley },
      [0, 9, 9, 9, 0, 9, 9, 0, 9, 9, 0, 9, 2],
    );

  test('3 and 0 hold against a target of 5, and the leader does not roll', () => {
    expect(column().all('FireHeld')).toMatchObject([{ nervous: [], rolls: [{ target: 5, faces: [3, 0] }] }]);
  });

  test('on the next CP a 6 fails, before the enemy has moved', () => {
    const game = blown();
    expect(game.prompt).toMatchObject({ type: 'InterruptPrompt', nervous: ['ambush-2'] });
    expect(game.place('column-1')).toEqual([10, 22.5]);
    expect(game.refusal({ type: 'HoldFire', unit: 'ambush' }).code).toBe('already-firing');
  });

  test('the nervous man takes 3 shots at -2, the leader 2 on the first line, the other 4 on the third', () => {
    const shots = sprung().all('ShotsFired');
    expect(shots.map(({ figure, line, roll }) => [figure, line, roll.faces.length, roll.target])).toEqual([
      ['ambush-2', 3, 3, 1],
      ['ambush-1', 1, 2, 5],
      ['ambush-3', 3, 2, 3],
      ['ambush-3', 3, 2, 3],
    ]);
  });

  test('the Shaken column loses its CP and goes to ground', () => {
    const game = sprung();
    expect(game.unit('column')).toMatchObject({ morale: 'shaken', commandPoints: 0 });
    const covered = game.give('TakeCover', 'column');
    expect([covered.place('column-1'), covered.place('column-5')]).toEqual([
      [10, 24],
      [14, 24],
    ]);
  });

  test('three casualties turn the initiative, and with it the order of ties', () => {
    expect(sprung().all('InitiativeDecided')).toMatchObject([
      { side: 'red', seized: true, blue: 24, red: 26 },
    ]);
    let game = sprung().give('StandFast', 'column');
    for (const due of [['j3'], ['a2a', 'a2b'], ['a2b'], ['j2a', 'j2b']]) {
      expect(game.choices).toEqual(due);
      game = game.give('Pass', due[0]!);
    }
  });
});

test('2.6: three stray shots at odds of -3 cause one graze', () => {
  const game = skirmish({
    options: { strayFire: true },
    terrain: [across('lowWall', 10.5)],
    blue: [team('a', 10, 30.8, { cp: 1, size: 1, grade: 'militia', weapons: ['akm'] })],
    red: [team('foe', 10, 10)],
  }).act('a', [fire('a-1', 'foe-1', 3, { kind: 'moveAndFire' })], [7, 4, 8, 6, 9, 3]);
  expect(game.all('ShotsFired')).toMatchObject([{ range: 2000, roll: { target: -3 } }]);
  expect(
    game.all('HitResolved').map(({ roll, total, injury }) => [roll.modifiers[0]!.target, total, injury]),
  ).toEqual([
    [-10, -4, 'none'],
    [-7, 2, 'graze'],
    [-11, -8, 'none'],
  ]);
});

test('2.8: a team abandons its Shaken man, and comes back for him', () => {
  let game = skirmish({ blue: [team('a', 10, 50, { cp: 3, size: 5 })] })
    .withMorale('shaken', 'a-5')
    .give('Abandon', 'a', [1, 8, 7]);
  expect(game.all('ShakenAbandoned')).toMatchObject([{ lagging: ['a-3'] }]);
  const going = (distance: number, ...stayers: string[]) =>
    game.north('a', distance).filter(({ figure }) => !stayers.includes(figure));
  expect(game.refusal({ type: 'Act', unit: 'a', actions: going(5, 'a-5') }).code).toBe('lagging');
  expect(game.refusal({ type: 'Act', unit: 'a', actions: going(5, 'a-3') }).code).toBe('ragged-fire-only');

  game = game.act('a', going(5, 'a-3', 'a-5'));
  game = game.act('a', going(4, 'a-5'));
  expect(game.place('a-3')).toEqual([12, 46]);
  expect(game.give('EndActivation', 'a').figure('a-5').fate).toBe('straggled');
  expect(game.act('a', going(-5, 'a-5')).morale('a')).toHaveLength(5);
});
