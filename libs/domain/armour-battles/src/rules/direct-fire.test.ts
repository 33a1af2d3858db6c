import { armourBattles } from '../ruleset';
import { at, box, hedgeAt, skirmish, spent, tank, times, type Position } from '../testing/skirmish';
import { moraleAfterLoss } from './morale';

const HULL = 2.36;
const fire = { type: 'Fire' as const, unit: 'a', target: 'x' };

/** A Sherman 76 (8 dice; 8, 16 and 32 inches) nose to nose with a Panzer IV (5 dice), at this range. */
function duel(range: number, more: Partial<Position> = {}, markers = {}) {
  return skirmish({
    blue: [tank('a', 'm4-76', [20, 10])],
    red: [tank('x', 'panzer-iv', [20 + HULL + range, 10], { ...spent, ...markers })],
    ...more,
  });
}

describe('the firer’s dice', () => {
  test.each([
    [8, 3],
    [8.01, 4],
    [16, 4],
    [16.01, 5],
    [32, 5],
  ])('at %d inches the target number is %i', (range, target) => {
    expect(
      duel(range).activate(['a']).order('blue', fire, times(8, 1)).event('AttackRolled').roll.target,
    ).toBe(target);
  });

  test('out of range it fires, misses and earns a marker, after a warning', () => {
    const game = duel(32.01).activate(['a']);
    expect(
      armourBattles.odds(game.state, { ...fire, wildDie: false, staffOrder: false, scoot: false })!.warning,
    ).toMatch('out of range');
    expect(game.order('blue', fire).event('AttackResolved').hits).toBe(0);
    expect(game.unit('a').fired).toBe(true);
  });

  test.each([
    [[1], 8],
    [[1, 1], 7],
    [[1, 1, 1], 6],
  ])('with the movement dice %j it rolls %i', (moves, dice) => {
    expect(
      duel(10)
        .activate(['a'], ...moves)
        .order('blue', fire, times(dice, 1))
        .event('AttackRolled').roll.faces,
    ).toHaveLength(dice);
  });

  test('a target uphill costs a die', () => {
    const game = duel(10, { terrain: [box('hill', 30, 5, 10, 10)] })
      .activate(['a'])
      .order('blue', fire, times(7, 1));
    expect(game.event('AttackRolled').roll.modifiers).toEqual([
      { name: 'target uphill', dice: -1, target: 0 },
    ]);
  });

  test('one 6 activates it, another and a Staff Order add two dice', () => {
    const game = duel(10, { chain: [6, 6], armies: { blue: { staffOrders: 1 } } }).activate(['a']);
    game.order('blue', { ...fire, wildDie: true, staffOrder: true }, times(10, 1));
    expect(game.event('CommandSpent')).toMatchObject({ fromChain: [6], staffOrders: 1 });
    expect(
      duel(10)
        .activate(['a'])
        .refusal('blue', { ...fire, wildDie: true }).code,
    ).toBe('too-few-wild-dice');
  });

  test('it fires once a turn, before or after its move, and never while suppressed', () => {
    const game = duel(10).activate(['a'], 3).order('blue', fire, times(8, 1));
    expect(game.refusal('blue', fire).code).toBe('fire-marker');
    expect(game.order('blue', { type: 'Move', unit: 'a', path: [at(15, 10)] }).place('a')[0]).toBe(15);
    const pinned = duel(10, { blue: [tank('a', 'm4-76', [20, 10], { suppressed: true })] }).activate(['a']);
    expect(pinned.refusal('blue', fire).code).toBe('suppressed');
  });
});

describe('flanks and arcs', () => {
  const fromBeside = (x: number) =>
    skirmish({ blue: [tank('a', 'm4-76', [x, 22])], red: [tank('x', 'panzer-iv', [40, 10], spent)] });
  const goRound = { type: 'Move' as const, unit: 'a', path: [at(44, 22)] };

  test.each([
    [40, true],
    [39.9, false],
  ])('from x = %d the whole hull is behind the front edge: %s', (x, onFlank) => {
    const game = fromBeside(x).activate(['a']).order('blue', fire, times(8, 1));
    expect(game.event('AttackDeclared').attack.aim!.onFlank).toBe(onFlank);
    expect(game.event('AttackRolled').roll.target).toBe(onFlank ? 3 : 4);
  });

  test('a single move to the flank still strikes the front; a double move does not', () => {
    const single = fromBeside(36).activate(['a'], 6).order('blue', goRound).order('blue', fire, times(8, 1));
    expect(single.event('AttackDeclared').attack.aim!.onFlank).toBe(false);
    const double = fromBeside(36)
      .activate(['a'], 1, 1)
      .order('blue', goRound)
      .order('blue', fire, times(7, 1));
    expect(double.event('AttackDeclared').attack.aim!.onFlank).toBe(true);
  });

  test('a StuG fires only to its front, and may pivot first', () => {
    const game = duel(10, { blue: [tank('a', 'stug-iii', [20, 10, 270])] }).activate(['a']);
    expect(game.refusal('blue', fire).code).toBe('outside-arc');
    game.order('blue', { type: 'Move', unit: 'a', facing: 90 }).order('blue', fire, times(8, 1));
    expect(game.unit('a').fired).toBe(true);
  });
});

describe('sight', () => {
  test.each([
    ['a hedge in between', [hedgeAt(26)], false],
    ['a hedge that the firer is next to', [hedgeAt(22)], true],
    ['a hedge, seen over from a hill', [hedgeAt(26), box('hill', 15, 5, 8, 10)], true],
    ['a building', [box('building', 25, 5, 2, 10)], false],
    ['a hill', [box('hill', 24, 5, 4, 10)], false],
    ['a target on the edge of a wood', [box('woods', 31.5, 5, 10, 10)], true],
    ['a target deep in a wood', [box('woods', 29, 5, 10, 10)], false],
  ])('%s', (_, terrain, isSeen) => {
    expect(duel(10, { terrain }).activate(['a']).prompt('ActivationPrompt').units[0]!.targets).toEqual(
      isSeen ? ['x'] : [],
    );
  });

  test('a friend blocks the shot, unless the firer is higher and the friend nearer to it', () => {
    const blue = [tank('a', 'm4-76', [20, 10]), tank('b', 'm4-76', [24, 10])];
    expect(duel(10, { blue }).activate(['a']).refusal('blue', fire).message).toBe(
      'B stands between A and X.',
    );
    expect(
      duel(10, { blue, terrain: [box('hill', 15, 5, 7, 10)] })
        .activate(['a'])
        .prompt('ActivationPrompt').units[0]!.targets,
    ).toEqual(['x']);
  });
});

describe("Max's Panzer IVs against Tom's two 75mm M4s up and one 76mm back", () => {
  const panzers = [8, 11, 14, 17].map((y, index) => tank(`p${index + 1}`, 'panzer-iv', [20, y]));
  const red = [
    tank('left', 'm4-75', [34, 9], spent),
    tank('right', 'm4-75', [34, 16], spent),
    tank('big', 'm4-76', [38, 12.5], spent),
  ];
  const shot = (unit: string, target: string) => ({ type: 'Fire' as const, unit, target });

  test('the third can fire at the 76mm, and so can a fourth', () => {
    const game = skirmish({ blue: panzers, red }).activate(['p2', 'p1', 'p3', 'p4']);
    expect(game.refusal('blue', shot('p1', 'big'))).toMatchObject({
      code: 'nearer-target',
      message: expect.stringMatching(/^Left is 11.64 inches from P1/),
    });
    game.order('blue', shot('p1', 'left'), times(8, 1));
    expect(game.refusal('blue', shot('p2', 'big')).message).toMatch(/^Right is/);
    game
      .order('blue', shot('p4', 'right'), times(8, 1))
      .order('blue', shot('p2', 'big'), times(8, 1))
      .order('blue', shot('p3', 'big'), times(8, 1));
    expect(game.state.activation!.firedAt).toEqual(['left', 'right', 'big', 'big']);
  });

  test('a second shot at one target waits for any that is nearer to this firer', () => {
    const game = skirmish({ blue: panzers, red }).activate(['p2', 'p1', 'p3', 'p4']);
    game.order('blue', shot('p1', 'left'), times(8, 1));
    expect(game.refusal('blue', shot('p4', 'left')).code).toBe('nearer-target');
    expect(game.order('blue', shot('p2', 'left'), times(8, 1)).unit('p2').fired).toBe(true);
  });

  test("another group's shots do not count", () => {
    const game = skirmish({ blue: panzers, red })
      .activate(['p1'])
      .order('blue', shot('p1', 'left'), times(8, 1));
    game.order('blue', { type: 'EndActivation' }).activate(['p2']);
    expect(game.prompt('ActivationPrompt').units[0]!.targets).toEqual(['left']);
  });
});

describe('Reaction Checks', () => {
  const hits = (...faces: number[]) => [...faces, ...times(8 - faces.length, 1)];

  test('a Panzer IV in a wood rolls 6 dice', () => {
    const game = duel(10, { terrain: [box('woods', 31.5, 5, 10, 10)] })
      .activate(['a'])
      .order('blue', fire, hits(4), times(6, 4));
    expect(game.event('AttackResolved').reaction!.modifiers).toEqual([
      { name: 'light cover', dice: 1, target: 0 },
    ]);
  });

  test.each([
    [30.5, 6],
    [22, 5],
  ])("with a hedge at x = %d it rolls %i: the firer's own hedge is no cover for it", (x, dice) => {
    const game = duel(10, { terrain: [hedgeAt(x)] })
      .activate(['a'])
      .order('blue', fire, hits(4), times(dice, 4));
    expect(game.event('AttackResolved').reaction!.faces).toHaveLength(dice);
  });

  test('a StuG rolls 6 with Low Profile', () => {
    const game = duel(10, { red: [tank('x', 'stug-iii', [32.36, 10], spent)] })
      .activate(['a'])
      .order('blue', fire, hits(4), times(6, 4));
    expect(game.event('AttackResolved').reaction!.modifiers).toEqual([
      { name: 'Low Profile', dice: 1, target: 0 },
    ]);
  });

  test('a suppressed target needs 5s', () => {
    expect(
      duel(10, {}, { suppressed: true })
        .activate(['a'])
        .order('blue', fire, hits(4, 4), times(5, 4))
        .unit('x').disruption,
    ).toBe(2);
  });

  test.each([
    ['saved', hits(4, 5), [4, 4, 1, 1, 1], [], 0, false, 32.36],
    ['disrupted', hits(4, 5, 5), [4, 1, 1, 1, 1], [], 2, false, 32.36],
    ['a matched 6', hits(6, 5), [6, 1, 1, 1, 1], [], 1, false, 32.36],
    ['suppressed alone', hits(6), [4, 1, 1, 1, 1], [], 0, true, 32.36],
    [
      'forced back 6 inches and a die for each unmatched 6',
      hits(6, 6, 6),
      [6, 4, 1, 1, 1],
      [2, 3],
      1,
      true,
      43.36,
    ],
  ])('%s', (_, attack, reaction, retreat, disruption, suppressed, x) => {
    const game = duel(10).activate(['a']).order('blue', fire, attack, reaction, retreat);
    expect(game.unit('x')).toMatchObject({ disruption, suppressed });
    expect(game.place('x')).toEqual([x, 10, 270]);
  });

  test('a unit forced back stops at a building', () => {
    const game = duel(10, { terrain: [box('building', 36, 5, 3, 10)] })
      .activate(['a'])
      .order('blue', fire, hits(6), times(5, 1), 6);
    expect(game.place('x')[0]).toBe(34.82);
  });

  test.each([
    [1, 9],
    [2, 9],
    [3, 8],
    [6, 7],
  ])('the third Disruption Point disperses it, and a %i leaves morale at %i', (die, morale) => {
    const game = duel(10, {}, { disruption: 2 })
      .activate(['a'])
      .order('blue', fire, hits(6), times(5, 1), die);
    expect([game.unit('x').status, game.state.ground!.table.pieces.length, game.army('red').morale]).toEqual([
      'dispersed',
      1,
      morale,
    ]);
  });

  test('the defender sees the hits, then chooses his extra dice', () => {
    const game = duel(10, { armies: { red: { dice: [6, 2], staffOrders: 1 } } })
      .activate(['a'])
      .order('blue', fire, hits(4, 6));
    expect(game.prompt('DefencePrompt')).toMatchObject({
      seat: 'red',
      hits: 2,
      sixes: 1,
      wildDie: true,
      staffOrder: true,
      breakOff: false,
    });
    expect(game.refusal('red', { type: 'Defend', breakOff: true }).code).toBe('cannot-break-off');
    game.order('red', { type: 'Defend', wildDie: true, staffOrder: true }, times(7, 6));
    expect(game.army('red')).toMatchObject({ dice: [2], staffOrders: 0 });
  });

  test.each([
    ['never', 5],
    ['wildDice', 6],
    ['everything', 7],
  ] as const)('under the policy %s he is not asked, and rolls %i', (policy, dice) => {
    const game = duel(10, { armies: { red: { dice: [6, 2], staffOrders: 1 } } }).order('red', {
      type: 'SetBonusPolicy',
      policy,
    });
    expect(game.activate(['a']).order('blue', fire, hits(4), times(dice, 4)).waitingOn).toBe(
      'blue: ActivationPrompt',
    );
  });

  test('Break-Off reverses a move for two more dice, and ends its activations for the turn', () => {
    const game = duel(10, { red: [tank('x', 'm5', [32.36, 10], spent)] })
      .activate(['a'])
      .order('blue', fire, hits(4));
    game.order('red', { type: 'Defend', breakOff: true }, 3, times(6, 4));
    expect([game.place('x'), game.unit('x').stoodDown]).toEqual([[44.36, 10, 270], true]);
  });
});

describe('Army Morale', () => {
  test('from A 2 and B 1: A loses 3, A loses 2, B loses 3, B loses 3', () => {
    let morale = { blue: 2, red: 1 };
    const losses = [
      ['blue', 3],
      ['blue', 2],
      ['red', 3],
      ['red', 3],
    ] as const;
    expect(
      losses.map(([side, loss]) => Object.values((morale = moraleAfterLoss(morale, side, loss)))),
    ).toEqual([
      [0, 2],
      [0, 4],
      [0, 1],
      [2, 0],
    ]);
  });

  test.each([
    [[4, 4, 1, 1], 5],
    [[4, 1, 1, 1], 4],
  ])('with loss of command, a loss of 3 and the roll %j leave %i Command Dice', (roll, commandDice) => {
    const game = duel(10, { scenario: { options: { lossOfCommand: true } } }, { disruption: 2 }).activate([
      'a',
    ]);
    expect(
      game.order('blue', fire, times(8, 4), times(5, 1), 5, roll, [4, 1, 1]).army('red').commandDice,
    ).toBe(commandDice);
  });

  const lastPulse = (blue: object, red: object, more: Partial<Position> = {}) =>
    duel(10, { armies: { blue: { dice: [], ...blue }, red: { dice: [], ...red } }, ...more });

  test.each([
    ['a side on 0 loses', { morale: 1 }, { morale: 0 }, 2, 'blue'],
    ['both on 0 is a draw', { morale: 0 }, { morale: 0 }, 2, null],
    ['at the limit the larger share wins', { morale: 9, startingMorale: 20 }, { morale: 5 }, 9, 'red'],
    ['equal shares draw', { morale: 10, startingMorale: 20 }, { morale: 5 }, 9, null],
  ])('at the end of the turn, %s', (_, blue, red, turn, winner) => {
    const game = lastPulse(blue, red, { turn });
    expect(armourBattles.outcome(game.state).over).toBe(false);
    expect(armourBattles.outcome(game.order('blue', { type: 'EndPulse' }).state)).toMatchObject({
      over: true,
      winner,
    });
  });

  test.each([
    ['no units', { status: 'dispersed' as const }, 9],
    ['no Army Morale', {}, 0],
  ])('with %s, a side has lost even if time is called before the turn ends', (_, markers, morale) => {
    const { state } = skirmish({
      blue: [tank('a', 'm4-75', [10, 10], markers)],
      red: [tank('x', 'panther', [50, 10])],
      armies: { blue: { morale }, red: { morale: 2 } },
      scenario: { objectives: [{ id: 'farm', name: 'Farm', x: 5, y: 5, worth: 3, holder: 'blue' }] },
    });
    expect(armourBattles.outcome(state)).toMatchObject({
      over: false,
      winner: 'red',
      scores: { blue: 0, red: 20 },
    });
  });

  test('the victor over a collapsed army scores its morale, whoever holds the objectives', () => {
    const objectives = [{ id: 'farm', name: 'The farm', x: 90, y: 50, worth: 3, holder: 'red' }];
    const game = lastPulse({ morale: 2 }, { morale: 0 }, { scenario: { objectives } });
    expect(game.order('blue', { type: 'EndPulse' }).state.ending).toMatchObject({
      winner: 'blue',
      scores: { blue: 20, red: 0 },
    });
  });

  test('a lead of less than a point still shows in the score', () => {
    const game = lastPulse({ morale: 5, startingMorale: 13 }, { morale: 3, startingMorale: 8 });
    expect(armourBattles.outcome(game.state)).toMatchObject({
      winner: 'blue',
      scores: { blue: 39, red: 38 },
    });
  });

  test('an objective goes to the only side near it, and counts against the other', () => {
    const objectives = [{ id: 'farm', name: 'The farm', x: 16, y: 10, worth: 3, holder: 'red' }];
    const game = lastPulse({ morale: 8 }, {}, { turn: 9, scenario: { objectives } }).order('blue', {
      type: 'EndPulse',
    });
    expect(game.event('ObjectiveTaken').side).toBe('blue');
    expect(game.state.ending).toMatchObject({ winner: 'blue', scores: { blue: 80, red: 70 } });
  });
});
