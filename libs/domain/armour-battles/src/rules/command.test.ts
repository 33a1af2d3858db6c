import { at, bystander, skirmish, tank, undeployed, type Position, type Skirmish } from '../testing/skirmish';
import { chainsIn } from './command-dice';
import { armyMorale } from './deployment';
import { pool } from './pools';

const lone = { blue: [tank('a', 'm4-75', [10, 10])], red: [bystander] };
const four = [10, 13, 7]
  .map((y, index) => tank('abc'[index]!, 'm4-75', [10, y]))
  .concat(tank('d', 'm4-75', [6, 10]));

function firstTurn(blue: number[], red: number[], more: number[] = [], position: Position = lone) {
  return undeployed(position)
    .order('blue', { type: 'Deploy' })
    .order('red', { type: 'Deploy' }, blue, red, more);
}

describe('Command Dice', () => {
  test('6, 5, 5, 4, 3 gives the chains 6; 5-5; 4; 3', () => {
    expect(firstTurn([6, 5, 5, 4, 3], [2, 2, 3, 3, 4]).prompt('ChainPrompt').chains).toEqual([
      { face: 6, dice: 1 },
      { face: 5, dice: 2 },
      { face: 4, dice: 1 },
      { face: 3, dice: 1 },
    ]);
  });

  test('5, 4, 3, 1, 1 gives three chains, a Command Failure, and two wild dice to the opponent, who goes first', () => {
    const game = firstTurn([5, 4, 3, 1, 1], [2, 2, 3, 3, 4]);
    expect(chainsIn(game.army('blue').dice)).toHaveLength(3);
    expect(game.army('blue').failed).toBe(true);
    expect(game.army('red').dice).toEqual([6, 6, 4, 3, 3, 2, 2]);
    expect(game.waitingOn).toBe('red: ChainPrompt');
  });

  test.each([
    ['more 6s', [6, 2, 2, 2, 3], [5, 5, 5, 5, 4], 'blue'],
    ['equal 6s, more 5s', [6, 5, 4, 4, 4], [6, 5, 5, 2, 2], 'red'],
    ['as many 1s as 6s is no failure', [6, 1, 2, 2, 3], [5, 5, 5, 5, 4], 'blue'],
    ['a failure goes second despite its 6', [6, 1, 1, 5, 5], [2, 2, 2, 3, 3], 'red'],
  ])('initiative: %s', (_, blue, red, first) => {
    expect(firstTurn(blue, red).state.firstSide).toBe(first);
  });

  test('a complete tie rolls everything again', () => {
    const game = firstTurn([6, 5, 4, 3, 2], [2, 3, 4, 5, 6], [2, 2, 2, 3, 3, 6, 2, 2, 3, 3]);
    expect(game.all('CommandTied')).toHaveLength(1);
    expect(game.army('blue').dice).toEqual([3, 3, 2, 2, 2]);
    expect(game.state.firstSide).toBe('red');
  });

  test('when both fail the turn ends at once', () => {
    const game = firstTurn([1, 2, 3, 4, 5], [1, 1, 6, 4, 5], [6, 2, 2, 3, 3, 2, 2, 2, 3, 3]);
    expect(game.event('InitiativeSettled').first).toBeNull();
    expect(game.all('WildDiceGained')).toEqual([]);
    expect(game.state.turn).toBe(2);
  });

  test('17 units and 6 Command Dice make Army Morale 15, and batteries count', () => {
    expect(armyMorale(17, 6)).toBe(15);
    expect(
      undeployed({ blue: four, red: [bystander], batteries: { blue: ['guns'] } }).army('blue').morale,
    ).toBe(8);
  });

  test.each([
    [5, 7, 4, 6],
    [5, 1, 6, 2],
    [1, 8, 0, 6],
  ])('%i dice at target number %i are %i dice at %i', (dice, target, ...after) => {
    expect(pool({ dice, target })).toMatchObject({ dice: after[0], target: after[1] });
  });
});

describe('chains and pulses', () => {
  // The author's example: 1, 1, 4, 5, 6, 6.
  const example = () => {
    const position = { ...lone, armies: { blue: { commandDice: 6 } } };
    return firstTurn([1, 1, 4, 5, 6, 6], [2, 2, 2, 3, 3], [], position);
  };

  test.each([
    [6, 0, [6, 6], [5, 4]],
    [4, 1, [4, 6], [6, 5]],
    [5, 1, [5, 6], [6, 4]],
    [4, 2, [4, 6, 6], [5]],
    [5, 2, [5, 6, 6], [4]],
  ])('from 1, 1, 4, 5, 6, 6, face %i with %i sixes is the chain %j', (face, sixes, chain, left) => {
    const game = example().order('blue', { type: 'PlayChain', face, sixes });
    expect([game.state.pulse!.chain, game.army('blue').dice]).toEqual([chain, left]);
  });

  test('a chain must exist, the 6s too, and nobody may pass or play out of turn', () => {
    expect(example().refusal('blue', { type: 'PlayChain', face: 3 }).message).toBe(
      'You have no 3; your dice are 6, 6, 5 and 4.',
    );
    expect(example().refusal('blue', { type: 'PlayChain', face: 4, sixes: 3 }).code).toBe(
      'too-few-wild-dice',
    );
    expect(example().refusal('blue', { type: 'EndPulse' }).code).toBe('wrong-step');
    expect(example().refusal('red', { type: 'PlayChain', face: 2 }).message).toBe(
      'It is for Blue to decide.',
    );
  });

  test('pulses alternate, unused dice are discarded, and a side with dice plays on alone', () => {
    const game = skirmish({ ...lone, armies: { red: { dice: [5] } } }).order('blue', { type: 'EndPulse' });
    expect(game.event('PulseEnded').discarded).toEqual([4, 4, 4, 4]);
    expect(game.waitingOn).toBe('red: OrdersPrompt');
    game
      .order('red', { type: 'EndPulse' })
      .order('blue', { type: 'PlayChain', face: 3 })
      .order('blue', { type: 'EndPulse' });
    expect(game.state.pulse).toMatchObject({ side: 'blue', number: 4, chain: [2] });
  });

  describe('a side with Staff Orders and no dice, against four pulses', () => {
    const endPulse = { type: 'EndPulse' as const };
    const held = (staffOrders: number) =>
      skirmish({ ...lone, armies: { blue: { dice: [5, 3, 2] }, red: { dice: [], staffOrders } } }).order(
        'blue',
        endPulse,
      );
    const bluePulse = (game: Skirmish, face: number) =>
      game.order('blue', { type: 'PlayChain', face }).order('blue', endPulse);
    const spend = (game: Skirmish) =>
      game
        .order('red', { type: 'Activate', leader: 'far', moves: 0, staffOrders: 1 })
        .order('red', { type: 'EndActivation' });

    test('has a pulse between each two, until they are spent', () => {
      const game = bluePulse(spend(held(2)), 5);
      expect(game.prompt('OrdersPrompt')).toMatchObject({
        seat: 'red',
        dice: 0,
        staffOrders: 1,
        ready: ['far'],
      });
      expect(bluePulse(spend(game), 3).state.pulse).toMatchObject({ side: 'blue', number: 6 });
    });

    test('may wait for a later one, but the turn ends with the last die', () => {
      const game = held(3);
      for (const face of [5, 3]) bluePulse(game.order('red', endPulse), face);
      expect(game.waitingOn).toBe('red: OrdersPrompt');
      game.order('red', endPulse).order('blue', endPulse, [6, 2, 2, 3, 3], [2, 2, 2, 3, 3]);
      expect(game.state.turn).toBe(3);
    });

    test('is not asked again that turn once it passes', () => {
      const game = held(3);
      expect(game.prompt('OrdersPrompt').canPass).toBe(true);
      bluePulse(game.order('red', { ...endPulse, pass: true }), 5);
      expect(game.waitingOn).toBe('blue: ChainPrompt');
      bluePulse(game, 3).order('blue', endPulse, [6, 2, 2, 3, 3], [2, 2, 2, 3, 3]);
      expect(game.army('red').passed).toBe(false);
    });
  });

  test('a side that begins with no dice has a pulse, even after the last die', () => {
    const armies = { blue: { dice: [] }, red: { dice: [], hadLogistics: false, staffOrders: 2 } };
    const game = skirmish({ ...lone, armies }).order('blue', { type: 'EndPulse' });
    expect(game.prompt('OrdersPrompt')).toMatchObject({ seat: 'red', dice: 0, canPass: false });
  });

  test('fire markers come off at the end of the turn, and suppression does not', () => {
    const blue = [tank('a', 'm4-75', [10, 10], { fired: true, suppressed: true, stoodDown: true })];
    const game = skirmish({ blue, red: [bystander], armies: { blue: { dice: [] }, red: { dice: [] } } });
    game.order('blue', { type: 'EndPulse' }, [6, 2, 2, 3, 3], [2, 2, 2, 3, 3]);
    expect(game.unit('a')).toMatchObject({ fired: false, stoodDown: false, suppressed: true });
  });
});

describe('Command Groups', () => {
  test('the 6 inches run from the centre of the leader to the nearest part of a unit', () => {
    const groupWith = (x: number) =>
      skirmish({
        blue: [tank('a', 'm4-75', [10, 10]), tank('panther-2', 'panther', [x, 10])],
        red: [bystander],
      });
    expect(groupWith(17.18).activate(['a', 'panther-2'], 1).state.activation!.members).toHaveLength(2);
    expect(groupWith(18.58).refusal('blue', { type: 'Activate', leader: 'a', units: ['panther-2'] })).toEqual(
      {
        code: 'outside-command-range',
        rule: 'armour-battles#command-groups',
        message: 'Panther 2 is 7.4 inches from the command unit; the limit is 6.',
      },
    );
  });

  test('a group is four units, or five with a reconnaissance unit', () => {
    const order = { type: 'Activate' as const, leader: 'a', units: ['b', 'c', 'd', 'e'], moves: 0 };
    const withFifth = (type: string) =>
      skirmish({ blue: [...four, tank('e', type, [14, 10])], red: [bystander] });
    expect(withFifth('m4-75').refusal('blue', order).message).toBe('The group has 5 units; the limit is 4.');
    expect(withFifth('m5').order('blue', order).event('GroupActivated').units).toHaveLength(5);
  });

  test.each([
    ['pulse', 'blue: ActivationPrompt'],
    ['turn', 'already-activated'],
  ])('a unit is activated once in each %s', (activationLimit, inNextPulse) => {
    const again = { type: 'Activate' as const, leader: 'a', moves: 0 };
    const game = skirmish({
      blue: four,
      red: [bystander],
      armies: { red: { dice: [] } },
      scenario: { options: { activationLimit } },
    });
    game.activate(['a']).order('blue', { type: 'EndActivation' });
    expect(game.refusal('blue', again).code).toBe('already-activated');
    game.order('blue', { type: 'EndPulse' }).order('blue', { type: 'PlayChain', face: 3 });
    expect(
      activationLimit === 'pulse' ? game.order('blue', again).waitingOn : game.refusal('blue', again).code,
    ).toBe(inNextPulse);
  });

  test('there is no going back to a finished group', () => {
    const game = skirmish({ blue: four, red: [bystander] })
      .activate(['a'], 3)
      .order('blue', { type: 'EndActivation' })
      .activate(['b'], 3);
    expect(game.refusal('blue', { type: 'Move', unit: 'a', path: [at(12, 10)] }).code).toBe('not-in-group');
  });

  test("Tom spends one die on a suppressed M4's marker, and another to activate it with two more", () => {
    const blue = [tank('a', 'm4-75', [10, 10], { suppressed: true }), ...four.slice(1, 3)];
    const game = skirmish({ blue, red: [bystander], chain: [4, 4] });
    expect(game.refusal('blue', { type: 'Activate', leader: 'b', units: ['a', 'c'] }).code).toBe(
      'suppressed-in-group',
    );
    game.order('blue', { type: 'RemoveSuppression', unit: 'a' }).activate(['b', 'a', 'c'], 2);
    expect([game.state.pulse!.chain, game.state.activation!.members.length]).toEqual([[], 3]);
  });
});

describe('Staff Orders', () => {
  test.each([
    [2, 1],
    [3, 2],
    [4, 3],
  ])('a chain of %i stocks %i, for the next turn', (dice, gained) => {
    const game = skirmish({
      ...lone,
      chain: [4, 4, 4, 4, 4],
      armies: { blue: { dice: [] }, red: { dice: [] } },
    }).order('blue', { type: 'Restock', dice });
    expect(game.army('blue')).toMatchObject({ staffOrders: 0, staffOrdersNextTurn: gained });
    expect(game.refusal('blue', { type: 'Activate', leader: 'a', staffOrders: 1 }).message).toMatch(
      'must wait for the next',
    );
    game.order('blue', { type: 'EndPulse' }, [6, 2, 2, 3, 3], [2, 2, 2, 3, 3]);
    expect(game.army('blue')).toMatchObject({ staffOrders: gained, staffOrdersNextTurn: 0 });
  });

  test.each([
    [[6, 6], 1, 0],
    [[6, 6, 6], 2, 0],
    [[4, 6, 6], 0, 2],
  ])('the chain %j gives %i at once and %i later', (chain, staffOrders, staffOrdersNextTurn) => {
    const game = skirmish({ ...lone, chain }).order('blue', { type: 'Restock', dice: chain.length });
    expect(game.army('blue')).toMatchObject({ staffOrders, staffOrdersNextTurn });
  });

  test('the limit is the number of Command Dice, and an excess is kept', () => {
    const holding = (staffOrders: number) => skirmish({ ...lone, armies: { blue: { staffOrders } } });
    expect(holding(4).order('blue', { type: 'Restock', dice: 4 }).event('StaffRestocked').gained).toBe(1);
    expect(holding(6).refusal('blue', { type: 'Restock', dice: 2 }).code).toBe('staff-full');
    expect(holding(6).prompt('OrdersPrompt')).toMatchObject({ staffOrders: 6, canRestock: false });
  });

  describe('instant ones', () => {
    const holding = (staffOrders: number) =>
      skirmish({
        ...lone,
        blue: four,
        chain: [6, 6, 6],
        armies: { blue: { staffOrders, dice: [] }, red: { dice: [] } },
      });
    const restock = { type: 'Restock' as const, dice: 3 };

    test.each([5, 6])('can be had with %i in a store of 5', (stored) => {
      expect(holding(stored).prompt('OrdersPrompt').canRestock).toBe(true);
      expect(holding(stored).order('blue', restock).army('blue').staffOrders).toBe(stored + 2);
    });

    test.each([
      [3, 0, 5],
      [4, 0, 5],
      [5, 1, 5],
      [6, 0, 6],
      [6, 1, 6],
    ])(
      'are kept only if there is room: %i stored, 2 instant and %i spent leave %i',
      (stored, spent, kept) => {
        const game = holding(stored).order('blue', restock);
        if (spent)
          game
            .order('blue', { type: 'Activate', leader: 'a', moves: 0, staffOrders: 1 })
            .order('blue', { type: 'EndActivation' });
        game.order('blue', { type: 'EndPulse' }, [6, 2, 2, 3, 3], [2, 2, 2, 3, 3]);
        expect(game.army('blue')).toMatchObject({ staffOrders: kept, instantOrders: 0 });
      },
    );

    test('take no room from a later restocking', () => {
      const game = skirmish({ ...lone, armies: { blue: { staffOrders: 5, instantOrders: 2 } } });
      expect(game.order('blue', { type: 'Restock', dice: 4 }).event('StaffRestocked').gained).toBe(2);
    });
  });

  test('they join dice to make a longer chain, or make one by themselves', () => {
    const position = { ...lone, chain: [4], armies: { blue: { staffOrders: 2 } } };
    const triple = skirmish(position).order(
      'blue',
      { type: 'Activate', leader: 'a', moves: 3, staffOrders: 2 },
      1,
      1,
      1,
    );
    expect(triple.event('CommandSpent')).toMatchObject({ fromChain: [4], staffOrders: 2 });
    const double = skirmish(position).order(
      'blue',
      { type: 'Activate', leader: 'a', moves: 2, staffOrders: 2 },
      1,
      1,
    );
    expect(double.state.pulse!.chain).toEqual([4]);
    expect(skirmish(position).refusal('blue', { type: 'Activate', leader: 'a', moves: 2 }).message).toBe(
      'That takes 2 dice; the chain has 1 die left.',
    );
  });
});

describe('deployment', () => {
  const moved = (x: number, y: number) => ({
    type: 'Deploy' as const,
    units: [{ unit: 'a', pose: { ...at(x, y), facing: 90 } }],
  });
  const fresh = () => undeployed({ blue: four, red: [bystander] });

  test('a unit goes anywhere in its zone that it fits', () => {
    expect(fresh().order('blue', moved(28.82, 40)).place('a')).toEqual([28.82, 40, 90]);
    expect(fresh().refusal('blue', moved(30, 40)).message).toBe(
      'A reaches 31.18 inches from its table edge; the zone is 30 inches deep.',
    );
    expect(fresh().refusal('blue', moved(10, 12)).message).toBe('A would overlap B.');
    expect(fresh().refusal('blue', { type: 'Deploy', units: [{ unit: 'a', hidden: true }] }).code).toBe(
      'cannot-hide',
    );
  });

  test('a hidden unit needs terrain to hide in', () => {
    const game = undeployed({ blue: four, red: [bystander], armies: { blue: { mayHide: true } } });
    expect(game.refusal('blue', { type: 'Deploy', units: [{ unit: 'a', hidden: true }] }).code).toBe(
      'nowhere-to-hide',
    );
  });
});
