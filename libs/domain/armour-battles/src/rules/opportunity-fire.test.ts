import { at, box, skirmish, spent, tank, times, type Position } from '../testing/skirmish';

const MISS = times(8, 1);
const advance = { type: 'Move' as const, unit: 'a', path: [at(32, 10)] };
const shoot = (unit: string, place?: number) => ({ type: 'OpportunityFire' as const, unit, at: place });
const fire = { type: 'Fire' as const, unit: 'a', target: 'x' };

/** A Sherman about to drive from x = 20 to 32, toward a Panzer IV at 41.36: from 19 inches away to 7. */
function approach(more: Partial<Position> = {}) {
  return skirmish({
    blue: [tank('a', 'm4-76', [20, 10])],
    red: [tank('x', 'panzer-iv', [41.36, 10])],
    ...more,
  });
}
const underWay = (more?: Partial<Position>) => approach(more).activate(['a'], 6).order('blue', advance);
const twoWatchers = { red: [tank('x', 'panzer-iv', [41.36, 10]), tank('y', 'panzer-iv', [41.36, 14])] };

describe('against a move', () => {
  test('the watcher is offered each different shot along the path, the best first', () => {
    const game = underWay();
    expect(game.waitingOn).toBe('red: OpportunityPrompt');
    expect(game.prompt('OpportunityPrompt').chances.map(({ at, aim }) => [at, aim!.band])).toEqual([
      [1100, 'short'],
      [300, 'effective'],
      [0, 'long'],
    ]);
    expect(game.refusal('blue', { type: 'EndActivation' }).code).toBe('not-your-decision');
    expect(game.refusal('red', shoot('x', 500)).code).toBe('no-opportunity');
  });

  test('the mover is halted for the shot, which has no penalty and earns a marker, and then goes on', () => {
    const game = underWay().order('red', shoot('x', 300), MISS);
    expect(game.all('UnitMoved').map(({ distance }) => distance)).toEqual([300, 900]);
    expect(game.event('AttackRolled').roll).toMatchObject({ target: 4, modifiers: [] });
    expect([game.place('a'), game.unit('x').fired]).toEqual([[32, 10, 90], true]);
  });

  test('declining always works, and is logged', () => {
    const game = underWay().order('red', { type: 'HoldFire' });
    expect([game.event('FireHeld').units, game.place('a'), game.waitingOn]).toEqual([
      ['x'],
      [32, 10, 90],
      'blue: ActivationPrompt',
    ]);
  });

  test('with two reactions on one path it resumes from the latest point', () => {
    const game = underWay(twoWatchers).order('red', shoot('x', 300), MISS);
    expect([game.place('a')[0], game.waitingOn]).toEqual([23, 'red: OpportunityPrompt']);
    game.order('red', shoot('y', 0), MISS);
    expect(game.all('UnitMoved').map(({ track }) => track!.path)).toEqual([[at(23, 10), at(32, 10)]]);
    expect(game.place('a')[0]).toBe(32);
  });

  test('suppressed, it stops for good: what it declared and spent stands', () => {
    const blue = [tank('a', 'm4-76', [20, 10]), tank('b', 'm4-76', [20, 14])];
    const game = approach({ blue })
      .activate(['a', 'b'], 6)
      .order('blue', advance)
      .order('red', shoot('x', 300), [6, ...times(7, 1)], times(6, 4));
    expect(game.place('a')[0]).toBe(23);
    expect(game.refusal('blue', advance).code).toBe('already-moved');
    expect(game.refusal('blue', fire).code).toBe('suppressed');
  });

  test.each([
    ['suppressed', [times(6, 4)]],
    ['forced back', [times(6, 1), 2]],
  ])('%s, it draws no more fire', (_, dice) => {
    const game = underWay(twoWatchers).order('red', shoot('x', 300), [6, ...times(7, 1)], ...dice);
    expect([game.state.exposure, game.waitingOn]).toEqual([null, 'blue: OrdersPrompt']);
  });

  test('it is forced back from where it was halted', () => {
    expect(
      underWay()
        .order('red', shoot('x', 300), [6, ...times(7, 1)], times(6, 1), 2)
        .place('a')[0],
    ).toBe(15);
  });

  test.each(['wildDie', 'staffOrder'] as const)(
    'suppressed in its activation, a %s lets it fire',
    (using) => {
      const game = underWay({ armies: { blue: { dice: [6], staffOrders: 1, bonusPolicy: 'never' } } });
      game.order('red', shoot('x', 300), [6, ...times(7, 1)], times(6, 4));
      expect(game.prompt('ActivationPrompt').units).toMatchObject([
        { canRecover: true, canMove: false, targets: [] },
      ]);
      expect(
        game.order('blue', { type: 'Recover', unit: 'a', using }).order('blue', fire, MISS).unit('a').fired,
      ).toBe(true);
    },
  );

  test('a pivot draws fire, and reserves do too', () => {
    expect(approach().activate(['a']).order('blue', { type: 'Move', unit: 'a', facing: 0 }).waitingOn).toBe(
      'red: OpportunityPrompt',
    );
    const game = approach({ blue: [tank('a', 'm4-76')] }).order(
      'blue',
      { type: 'CommitReserves', leader: 'a', at: at(0, 10) },
      1,
      1,
      1,
    );
    expect(game.order('blue', { ...advance, path: [at(20, 10)] }).waitingOn).toBe('red: OpportunityPrompt');
  });

  test.each([
    ['has a fire marker', { red: [tank('x', 'panzer-iv', [41.36, 10], spent)] }],
    ['is suppressed', { red: [tank('x', 'panzer-iv', [41.36, 10], { suppressed: true })] }],
    ['faces away with no turret', { red: [tank('x', 'stug-iii', [41.36, 10, 90])] }],
    ['cannot see', { terrain: [box('building', 36, 0, 2, 20)] }],
    ['is out of range', { red: [tank('x', 'panzer-iv', [80, 10])] }],
  ])('a unit that %s is not offered a shot', (_, position) => {
    const game = underWay(position);
    expect([game.all('OpportunityOffered'), game.place('a')[0]]).toEqual([[], 32]);
  });

  test('a mover is never halted on top of a friend', () => {
    const game = underWay({ blue: [tank('a', 'm4-76', [20, 10]), tank('b', 'm4-76', [24, 10])] });
    expect(game.prompt('OpportunityPrompt').chances.find(({ aim }) => aim!.band === 'effective')!.at).toBe(
      700,
    );
  });
});

describe('against a shot', () => {
  test('a unit that stands and fires is answered first, and still fires though it is dispersed', () => {
    const game = approach().activate(['a']).order('blue', fire);
    expect(game.waitingOn).toBe('red: OpportunityPrompt');
    game.order('red', shoot('x'), times(8, 5), times(6, 1), 1, times(8, 5), times(5, 1), 1);
    expect([game.unit('a').status, game.unit('x').status]).toEqual(['dispersed', 'dispersed']);
  });

  test('a unit that has moved fires first, and is answered afterwards', () => {
    const game = underWay().order('red', { type: 'HoldFire' }).order('blue', fire, MISS);
    expect(game.waitingOn).toBe('red: OpportunityPrompt');
  });
});

describe('standing orders', () => {
  const told = (order: object) =>
    approach()
      .order('red', { type: 'SetStandingOrder', units: ['x'], mode: 'never', ...order })
      .activate(['a'], 6);

  test('never', () => {
    expect(told({}).order('blue', advance).waitingOn).toBe('blue: ActivationPrompt');
  });

  test('within so many inches fires at the first such place, unasked', () => {
    expect(
      told({ mode: 'within', within: 1200 }).order('blue', advance, MISS).event('AttackDeclared').attack.aim!
        .range,
    ).toBe(1200);
    expect(told({ mode: 'within', within: 500 }).order('blue', advance).unit('x').fired).toBe(false);
  });

  test('a kill zone fires as the mover enters it', () => {
    const zone = [at(26.5, 0), at(40, 0), at(40, 20), at(26.5, 20)];
    expect(told({ mode: 'killZone', zone }).order('blue', advance, MISS).event('UnitMoved').distance).toBe(
      700,
    );
  });

  test('a unit that asks is asked again after an automatic shot', () => {
    const game = approach(twoWatchers).order('red', {
      type: 'SetStandingOrder',
      units: ['x'],
      mode: 'within',
      within: 1600,
    });
    game.activate(['a'], 6).order('blue', advance).order('red', { type: 'HoldFire' }, MISS);
    expect(game.prompt('OpportunityPrompt').chances[0]).toMatchObject({ unit: 'y', aim: { band: 'short' } });
  });

  test.each([
    ['within', 'range-missing'],
    ['killZone', 'zone-missing'],
  ] as const)('%s needs its bounds', (mode, code) => {
    expect(approach().refusal('red', { type: 'SetStandingOrder', units: ['x'], mode }).code).toBe(code);
  });
});

describe('Shoot and Scoot', () => {
  const m10 = { blue: [tank('a', 'm10', [20, 10])] };

  test('it fires, then goes straight back a full move with two more dice on the way', () => {
    const game = approach(m10)
      .activate(['a'])
      .order('blue', { ...fire, scoot: true })
      .order('red', { type: 'HoldFire' }, MISS, 4);
    game.order('red', shoot('x'), [5, ...times(7, 1)], times(6, 4));
    expect(game.event('AttackResolved').reaction!.modifiers).toEqual([
      { name: 'Shoot and Scoot', dice: 2, target: 0 },
    ]);
    expect(game.place('a')).toEqual([10, 10, 90]);
  });

  test('it works as opportunity fire', () => {
    const game = underWay({ red: [tank('x', 'm10', [41.36, 10])] }).order(
      'red',
      { ...shoot('x'), scoot: true },
      MISS,
      1,
    );
    expect(game.place('x')).toEqual([48.36, 10, 270]);
  });

  test('not from reserve', () => {
    const game = underWay({ red: [tank('x', 'panzer-iv', [41.36, 10]), tank('r', 'm10')] });
    expect(game.refusal('red', { ...shoot('r'), scoot: true }).code).toBe('no-opportunity');
  });

  test('not after moving, and not for other units', () => {
    expect(
      underWay(m10)
        .order('red', { type: 'HoldFire' })
        .refusal('blue', { ...fire, scoot: true }).code,
    ).toBe('cannot-scoot');
    expect(
      approach()
        .activate(['a'])
        .refusal('blue', { ...fire, scoot: true }).code,
    ).toBe('cannot-scoot');
  });
});

describe('hidden units', () => {
  const lurking = (x: number, y = 10, standingOrder = { mode: 'ask', within: null } as any) => ({
    red: [tank('x', 'panzer-iv', [x, y], { hidden: true, standingOrder })],
  });
  const silent = { mode: 'never', within: null };

  test('with no standing order it springs at effective range, is revealed, and is asked for its ambush fire', () => {
    const game = underWay(lurking(41.36));
    expect([game.event('UnitRevealed').cause, game.place('a')[0], game.waitingOn]).toEqual([
      'sprung',
      23,
      'red: OpportunityPrompt',
    ]);
    expect(game.order('red', shoot('x', 0), times(9, 1)).event('AttackRolled').roll.modifiers).toEqual([
      { name: 'ambush', dice: 1, target: 0 },
    ]);
  });

  test('told to hold fire, it causes no pause until it is seen within 6 inches', () => {
    expect(underWay(lurking(41.36, 10, silent)).unit('x').hidden).toBe(true);
    expect(underWay(lurking(40.36, 10, silent)).event('UnitRevealed').cause).toBe('spotted');
  });

  test('it has its ambush at 6 inches, but not if it waits until it has been spotted', () => {
    const waiting = (within: number) =>
      approach(lurking(30, 13, { mode: 'within', within })).activate(['a'], 6);
    expect(waiting(600).order('blue', advance).event('UnitRevealed').cause).toBe('sprung');
    const late = waiting(200).order('blue', advance, MISS);
    expect([late.event('UnitRevealed').cause, late.event('AttackDeclared').attack.ambush]).toEqual([
      'spotted',
      false,
    ]);
  });

  test('it is spotted in passing, whether or not anybody fires', () => {
    const red = [...lurking(26, 17.5, silent).red, tank('y', 'panzer-iv', [60, 10])];
    expect(underWay({ red }).order('red', { type: 'HoldFire' }).unit('x').hidden).toBe(false);
    expect(underWay({ red }).order('red', shoot('y'), MISS).unit('x').hidden).toBe(false);
  });

  test('a path through it is not refused: the move stops on contact', () => {
    const game = underWay(lurking(30, 10, silent));
    expect([game.event('MoveHalted').by, game.place('a')[0], game.unit('x').hidden]).toEqual([
      'contact',
      27,
      false,
    ]);
  });

  test('it counts for no target priority, and cannot be found by guessing', () => {
    const game = approach({
      red: [...lurking(30, 14, silent).red, tank('y', 'panzer-iv', [45, 10], spent)],
    }).activate(['a']);
    expect(game.prompt('ActivationPrompt').units[0]!.targets).toEqual(['y']);
    expect(game.refusal('blue', fire).message).toBe(
      game.refusal('blue', { ...fire, target: 'z' }).message.replace('"z"', '"x"'),
    );
  });

  test('its own shot is ambush fire and comes before any answer; moving reveals it too', () => {
    const blue = [tank('a', 'm4-76', [20, 10], { hidden: true })];
    const game = approach({ blue }).activate(['a']).order('blue', fire, times(9, 1));
    expect([game.event('UnitRevealed').cause, game.waitingOn]).toEqual(['fired', 'red: OpportunityPrompt']);
    expect(underWay({ blue }).event('UnitRevealed').cause).toBe('moved');
  });
});
