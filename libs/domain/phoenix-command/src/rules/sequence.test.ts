import { phoenixCommand as rules } from '..';
import {
  across,
  at,
  box,
  corners,
  fire,
  skirmish,
  team,
  undeployed,
  watchful,
  type Sketch,
} from '../testing/skirmish';

describe('deployment', () => {
  const game = undeployed({
    terrain: [box('water', 30, 52, 35, 58)],
    blue: [team('a', 10, 55, { hidden: true }), team('b', 20, 55)],
    forces: { blue: { zone: corners(0, 50, 60, 60) } },
  });
  const placing = (figure: string, x: number, y: number) => ({
    type: 'Deploy' as const,
    placements: [{ figure, at: at(x, y) }],
  });

  test.each([
    ['outside-zone', placing('a-1', 10, 50.2)],
    ['no-room', placing('a-1', 11.5, 55)],
    ['no-room', placing('a-1', 32, 55)],
    ['outside-command-distance', placing('a-3', 17, 55)],
    ['no-such-figure', placing('foe-1', 5, 55)],
    ['cannot-hide', { type: 'Deploy' as const, hidden: ['b'] }],
  ])('%s', (code, order) => expect(game.refusal(order, 'blue').code).toBe(code));

  test('a side deploys once, and play begins when both have', () => {
    const half = game.order({ ...placing('a-1', 9, 53), hidden: [] }, [], 'blue');
    expect([half.place('a-1'), half.unit('a').hidden, half.state.turn]).toEqual([[9, 53], false, 0]);
    expect(half.refusal({ type: 'Deploy' }, 'blue').code).toBe('not-your-decision');
    expect(half.order({ type: 'Deploy' }, [], 'red').state.turn).toBe(1);
  });
});

describe('initiative', () => {
  const even: Sketch = { blue: [team('a', 10, 55)], red: [team('foe', 10, 2)] };

  test('a tie is rolled off on the first turn, and afterwards the holder keeps it', () => {
    const game = undeployed(even)
      .order({ type: 'Deploy' }, [], 'blue')
      .order({ type: 'Deploy' }, [4, 4, 2, 7], 'red');
    expect([game.state.initiative, game.nextTurn().state.initiative]).toEqual(['red', 'red']);
  });

  test('a panicked figure does not count, from the next turn', () => {
    const game = skirmish(even).withMorale('panicked', 'a-3');
    expect([game.state.initiative, game.nextTurn().state.initiative]).toEqual(['blue', 'red']);
  });
});

describe('strategic movement', () => {
  const behindWall = (red: Sketch['red'], more: Sketch['terrain'] = []) =>
    skirmish({
      strategicMove: 18,
      terrain: [across('wall', 30, 0, 25), ...more],
      blue: [team('a', 10, 50, { cp: 3, size: 1 })],
      red,
    });
  const march = (...path: [number, number][]) => ({
    type: 'MoveStrategically' as const,
    unit: 'a',
    moves: [{ figure: 'a-1', path: path.map(([x, y]) => at(x, y)) }],
  });

  test('a march costs the CP, the activation, the count for initiative and any interrupt', () => {
    const game = behindWall([team('foe', 10, 10, { size: 1 })])
      .order(march([10, 32]))
      .order({ type: 'EndStrategicMovement' });
    expect(game.unit('a')).toMatchObject({ commandPoints: 0, marched: true });
    expect([game.place('a-1'), game.state.initiative, game.choices]).toEqual([[10, 32], 'red', ['foe']]);
  });

  test('it has a length, and may not make contact', () => {
    const game = behindWall([team('foe', 24, 25)]);
    expect(game.refusal(march([10, 31.9])).code).toBe('too-far');
    expect(behindWall([team('foe', 24, 10)]).refusal(march([27, 50])).code).toBe('into-contact');
  });

  test('a unit in contact is not offered it, even if only the enemy has the range', () => {
    const sketch = (weapons: string[]) => ({
      strategicMove: 18,
      blue: [team('a', 10, 50, { weapons: ['pistol'] })],
      red: [team('foe', 10, 20, { size: 1, weapons })],
    });
    expect(skirmish(sketch(['m16'])).state.phase).toBe('operations');
    expect(skirmish(sketch(['pistol'])).prompt).toMatchObject({
      type: 'StrategicMovementPrompt',
      units: ['a'],
    });
  });

  test.each([
    ['overwatch', { prepared: true }],
    ['a hidden unit', { prepared: true, hidden: true }],
  ])('%s may fire on a march that crosses a gap, and halts it', (_, stance) => {
    const game = skirmish({
      strategicMove: 18,
      terrain: [across('wall', 30, 0, 14), across('wall', 30, 16, 60), box('broken', 12, 8, 18, 12)],
      blue: [team('a', 8, 31, { size: 1 })],
      red: [team('foe', 15, 10, { ...watchful, ...stance, size: 1 })],
    }).order(march([22, 31]));
    const halted = game.order({ type: 'Interrupt', unit: 'foe', actions: [fire('foe-1', 'a-1')] }, [9]);
    expect(halted.place('a-1')).toEqual([14, 31]);
    expect(halted.state.agenda).toEqual([]);
  });
});

describe('movement', () => {
  const game = skirmish({
    terrain: [box('woods', 8, 40, 13, 48), across('hedge', 48, 18, 23), across('wall', 48, 28, 33)],
    blue: [
      team('a', 10, 50, { cp: 2, size: 1 }),
      team('b', 20, 50, { cp: 2, size: 1 }),
      team('c', 30, 50, { cp: 2, size: 2 }),
    ],
  });

  test.each([
    ['a', 4.66, 4.68],
    ['b', 4, 4.01],
  ])('terrain slows %s to %d inches', (unit, most, tooFar) => {
    expect(game.act(unit, game.north(unit, most)).place(`${unit}-1`)[1]).toBeCloseTo(50 - most);
    expect(game.refusal({ type: 'Act', unit, actions: game.north(unit, tooFar) }).code).toBe('too-far');
  });

  test('a tall wall blocks, and a friend may be passed but not stood on', () => {
    const moving = (x: number) => [{ figure: 'c-1', kind: 'move' as const, path: [at(x, 50)] }];
    expect(game.refusal({ type: 'Act', unit: 'c', actions: game.north('c', 3) }).code).toBe('path-blocked');
    expect(game.refusal({ type: 'Act', unit: 'c', actions: moving(31.5) }).code).toBe('no-room');
    expect(game.act('c', moving(32)).place('c-1')).toEqual([32, 50]);
  });

  test('a figure lies down with a move, and gets up with the next', () => {
    const prone = game.act('a', [{ figure: 'a-1', kind: 'move', prone: true }]);
    expect([prone, prone.act('a', prone.north('a', 1))].map((each) => each.figure('a-1').prone)).toEqual([
      true,
      false,
    ]);
  });

  test('a unit that has begun to spend cannot also bank, and no other may act', () => {
    const begun = game.act('a', game.north('a', 1));
    expect(begun.refusal({ type: 'Accumulate', unit: 'a' }).code).toBe('already-spending');
    expect(begun.refusal({ type: 'Pass', unit: 'b' }).code).toBe('not-that-unit');
    expect(begun.refusal({ type: 'Pass', unit: 'foe' }).code).toBe('not-your-decision');
  });
});

describe('victory', () => {
  const objectives = [
    { id: 'hill', name: 'the hill', at: { x: 10, y: 44 }, points: 5, heldBy: 'red' as const },
  ];

  test('an objective changes hands at the end of a turn, and the score decides', () => {
    const game = skirmish({ turns: 1, objectives, blue: [team('a', 10, 50, { cp: 1 })] });
    expect(rules.outcome(game.nextTurn().state)).toMatchObject({ over: true, winner: 'red' });
    expect(rules.outcome(game.act('a', game.north('a', 2)).nextTurn().state)).toMatchObject({
      winner: 'blue',
      scores: { blue: 5, red: 0 },
    });
  });

  test('a contested objective stays with its holder', () => {
    const game = skirmish({ turns: 1, objectives, blue: [team('a', 10, 47)], red: [team('foe', 10, 41)] });
    expect(game.nextTurn().state.objectives[0]!.heldBy).toBe('red');
  });

  test('a side with nobody left loses at once, whatever the score', () => {
    const game = skirmish({ objectives, blue: [team('a', 50, 6, { cp: 1 })] }).act(
      'a',
      [fire('a-1', 'foe-1')],
      [0, 9],
    );
    expect(rules.outcome(game.state)).toMatchObject({
      over: true,
      winner: 'blue',
      scores: { blue: 6, red: 0 },
    });
  });
});

describe('corrections', () => {
  const game = skirmish({
    blue: [team('a', 10, 50, { cp: 1 })],
    red: [team('foe', 50, 2, { size: 1 }), team('rest', 30, 2, { size: 1 })],
  });
  const codeOf = (state: typeof game.state, change: Parameters<typeof rules.correct>[1]) =>
    (rules.correct(state, change) as any).code;

  test('they change what they name', () => {
    const after = game
      .correct({ type: 'CorrectPosition', figure: 'a-2', at: at(12, 45) })
      .correct({ type: 'CorrectCommandPoints', unit: 'foe', points: 3 })
      .correct({ type: 'CorrectUnitMorale', unit: 'a', morale: 'shaken' });
    expect([after.place('a-2'), after.choices, after.unit('a').morale]).toEqual([
      [12, 45],
      ['foe'],
      'shaken',
    ]);
  });

  test('removing a leader calls for another', () => {
    expect(game.correct({ type: 'RemoveFigure', figure: 'a-1' }).prompt).toMatchObject({
      type: 'BrevetPrompt',
      figures: ['a-2', 'a-3'],
    });
  });

  test('impossible ones are refused', () => {
    expect(codeOf(game.state, { type: 'CorrectCommandPoints', unit: 'a', points: 5 })).toBe(
      'over-command-rating',
    );
    expect(codeOf(game.state, { type: 'CorrectPosition', figure: 'a-2', at: at(10, 50) })).toBe('no-room');
    expect(codeOf(game.state, { type: 'RemoveFigure', figure: 'nobody' })).toBe('no-such-figure');
    const last = game.give('Pass', 'a').give('Pass', 'rest');
    expect(codeOf(last.state, { type: 'RemoveFigure', figure: 'foe-1' })).toBe('cannot-correct-now');
  });
});
