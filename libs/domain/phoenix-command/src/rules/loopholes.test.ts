import type { Action, Order } from '..';
import { withSmoke } from '@sandtable/battlefield';
import { battlefieldOf } from '../battlefield/battlefield-for';
import { across, at, box, fire, misses, Skirmish, skirmish, team, watchful } from '../testing/skirmish';

const interruptWith = (unit: string, ...actions: Action[]): Order => ({ type: 'Interrupt', unit, actions });
const sentry = (x: number, y: number) => team('foe', x, y, { ...watchful, size: 1, prepared: true });
const blow = (figure: string, target: string, x: number, y: number): Action => ({
  figure,
  kind: 'melee',
  targets: [target],
  path: [at(x, y)],
});

describe('fire', () => {
  const shortOf = (y: number, weapon: string, faces: number[]) =>
    skirmish({
      blue: [team('a', 10, 40, { size: 1, cp: 2, grade: 'elite', weapons: [weapon] })],
      red: [team('foe', 10, y, { size: 1 })],
    }).act('a', [{ figure: 'a-1', kind: 'disciplinedFire', at: at(10, y + 2.5), shots: 1 }], faces);

  test.each([
    ['in the next range band', 22, 'm16'],
    ['beyond the weapon’s range', 26, 'shotgun'],
  ])('at a place does not reach a figure %s', (_, y, weapon) => {
    expect(shortOf(y, weapon, [0]).all('HitResolved')).toEqual([]);
    expect(shortOf(y + 2, weapon, [0, 9]).all('HitResolved')).toHaveLength(1);
  });

  test('a figure who fires again is still firing over his cover when he is interrupted', () => {
    const again = skirmish({
      terrain: [across('lowWall', 29)],
      blue: [team('a', 10, 30, { size: 1, cp: 3 })],
      red: [sentry(10, 20)],
    })
      .act('a', [fire('a-1', 'foe-1')])
      .give('DeclineInterrupt', 'foe', misses(1))
      .act('a', [fire('a-1', 'foe-1')]);
    const [shot] = again.order(interruptWith('foe', fire('foe-1', 'a-1')), misses(2)).all('ShotsFired');
    expect(shot!.roll.modifiers).toMatchObject([{ name: 'target firing over cover' }]);
  });
});

describe('melee', () => {
  test('a figure who stands against an interrupt gives a free blow to walk on', () => {
    const charged = skirmish({ blue: [team('a', 10, 30, { size: 1, cp: 3 })], red: [sentry(10, 26)] })
      .act('a', [{ figure: 'a-1', kind: 'move', path: [at(16, 30)] }])
      .order(interruptWith('foe', blow('foe-1', 'a-1', 10, 29.15)));
    const stood = charged.order({ type: 'AnswerMelee' }, misses(2));
    expect(stood.all('MeleeFought').map(({ free }) => free)).toEqual([undefined, true]);
    expect([stood.place('a-1'), stood.figure('a-1').lockedWith]).toEqual([[16, 30], null]);
    const escaped = charged.order({ type: 'AnswerMelee', escaping: ['a-1'] }, [0, 0]);
    expect(escaped.all('MeleeFought')).toHaveLength(1);
  });

  test('a figure who falls to a free blow is not looked for along the way he meant to go', () => {
    const stood = skirmish({
      terrain: [box('building', 13, 18, 15, 23)],
      blue: [team('lookout', 24, 20, { size: 1 }), team('a', 11, 24, { size: 1, cp: 1 })],
      red: [team('foe', 10, 20, { size: 2, cp: 1 })],
    })
      .act('a', [blow('a-1', 'foe-2', 11, 20.8)])
      .order({ type: 'AnswerMelee' }, [9]);
    const struck = stood.act('foe', stood.north('foe', 5), [0, 9]);
    expect([struck.figure('foe-2').fate, struck.place('foe-1')]).toEqual(['incapacitated', [10, 15]]);
  });

  test('smoke does not keep a blow off', () => {
    const { state } = skirmish({
      blue: [team('a', 10, 30, { size: 1, cp: 2 })],
      red: [team('foe', 10, 26, { size: 1 })],
    });
    const table = withSmoke(state.table!, { id: 'cloud', centre: at(10, 26), radius: 250 });
    const game = new Skirmish({ ...state, table, clouds: [{ id: 'cloud', lastTurn: 2 }] });
    expect(game.act('a', [blow('a-1', 'foe-1', 10, 26.85)]).prompt.type).toBe('MeleePrompt');
  });

  test('a tall wall does, even a cornered fanatic’s', () => {
    const game = skirmish({
      terrain: [across('wall', 30)],
      blue: [team('a', 10, 30.42, { size: 1, fanatic: true })],
      red: [team('foe', 10, 29.58, { size: 1 })],
    });
    const field = battlefieldOf(game.state);
    expect(field.enemyTouching(game.figure('a-1'), [game.figure('foe-1')])).toBeUndefined();
    expect(field.runForEdge(game.figure('a-1'))).not.toBe('cornered');
  });
});

describe('organisation', () => {
  const platoon = (consolidated: boolean, more: Parameters<typeof skirmish>[0] | object = {}) =>
    skirmish({
      blue: [
        team('a', 10, 40, { parent: 'squad', rating: 6, cp: 6 }),
        team('b', 14, 40, { parent: 'squad', size: 2 }),
      ],
      forces: {
        blue: {
          formations: [
            { id: 'platoon', name: 'platoon', echelon: 'platoon' },
            { id: 'squad', name: 'squad', echelon: 'squad', parent: 'platoon', consolidated },
          ],
        },
      },
      ...more,
    });
  const away = (figure: string, x: number): Action => ({ figure, kind: 'doubleTime', path: [at(x, 29)] });

  test('detaching does not save a figure who has run off', () => {
    const game = platoon(true)
      .act('a', [away('b-2', 15)])
      .order({ type: 'Detach', unit: 'a', parts: ['b'] });
    expect(game.figure('b-2').fate).toBe('straggled');
  });

  test('nor does handing him to another fireteam', () => {
    const game = platoon(false)
      .act('a', [away('a-3', 12)])
      .order({ type: 'Reorganise', unit: 'a', into: 'squad', parts: [{ id: 'b', figures: ['a-3'] }] });
    expect(game.figure('a-3').fate).toBe('straggled');
  });

  test.each<[string, boolean, string, Order, string]>([
    ['detaching', true, 'a', { type: 'Detach', unit: 'a', parts: ['b'] }, 'b'],
    ['merging', false, 'b', { type: 'Consolidate', unit: 'a', units: ['b'] }, 'a'],
  ])('%s does not shake off an enemy who is holding his fire', (_, consolidated, watched, order, heir) => {
    const { state } = platoon(consolidated, { red: [team('foe', 12, 20, { ...watchful, size: 1 })] });
    const units = state.units.map((unit) =>
      unit.id === 'foe' ? { ...unit, holdingFireOn: [watched] } : unit,
    );
    expect(new Skirmish({ ...state, units }).order(order).unit('foe').holdingFireOn).toContain(heir);
  });

  test('a superior cannot steady a unit in the turn of its retreat', () => {
    const { state } = platoon(false);
    const retreated = (marched: boolean) =>
      new Skirmish({
        ...state,
        units: state.units.map((unit) =>
          unit.id === 'b' ? { ...unit, morale: 'broken', retreated: true, activated: true, marched } : unit,
        ),
      });
    const steady: Order = { type: 'SteadyUnit', unit: 'a', subordinate: 'b' };
    expect(retreated(true).refusal(steady).code).toBe('nobody-to-rally');
    expect(retreated(false).order(steady).unit('b').morale).toBe('shaken');
  });
});

describe('interrupts', () => {
  test('a unit that interrupts a march does not then march itself', () => {
    const crossing = skirmish({
      strategicMove: 14,
      terrain: [across('wall', 30, 0, 14), across('wall', 30, 16)],
      blue: [team('a', 9, 32, { size: 1, weapons: ['pistol'] })],
      red: [sentry(15, 20), team('rear', 50, 2, { size: 2, weapons: ['pistol'] })],
    }).order({ type: 'MoveStrategically', unit: 'a', moves: [{ figure: 'a-1', path: [at(21, 32)] }] });
    const dash = interruptWith('foe', { figure: 'foe-1', kind: 'doubleTime', path: [at(26, 20)] });
    expect(crossing.order(dash).prompt).toMatchObject({ seat: 'red', units: ['rear'] });
    expect(crossing.give('DeclineInterrupt', 'foe').prompt).toMatchObject({ units: ['foe', 'rear'] });
  });

  test('a unit cannot wait under `never`, with no checks, and change its mind when the enemy is near', () => {
    const near = skirmish({
      terrain: [across('wall', 30, 0, 14)],
      blue: [team('a', 12, 31, { size: 1, cp: 2 })],
      red: [sentry(13, 20), team('lurker', 9, 20)],
    })
      .act('a', [{ figure: 'a-1', kind: 'doubleTime', path: [at(17, 31), at(17, 25)] }])
      .order({ type: 'HoldFire', unit: 'foe', distance: 800 })
      .order({ type: 'SetStandingOrder', unit: 'lurker', when: 'ask' });
    expect(near.give('DeclineInterrupt', 'foe').prompt.type).toBe('ActivationPrompt');
  });
});

describe('a hidden unit that moves', () => {
  const creep = (sketch: Partial<Parameters<typeof skirmish>[0]>) =>
    skirmish({ blue: [team('a', 10, 31, { size: 1, cp: 2, hidden: true })], ...sketch })
      .act('a', [{ figure: 'a-1', kind: 'doubleTime', path: [at(21, 31)] }])
      .unit('a').hidden;
  const red = [team('foe', 15.5, 10, { size: 1 })];

  test.each([
    ['walls', [across('wall', 30, 0, 15.4), across('wall', 30, 15.6)]],
    ['fields', [box('field', 0, 30, 15.2, 32), box('field', 15.8, 30, 30, 32)]],
  ])('is spotted in a gap of less than an inch between %s', (_, terrain) => {
    expect(creep({ terrain, red })).toBe(false);
  });

  test('is spotted as it passes under the nose of a hidden enemy', () => {
    const past = (y: number) =>
      creep({
        terrain: [box('field', 0, 20, 30, 32)],
        red: [team('foe', 15.5, y, { size: 1, hidden: true })],
      });
    expect([past(29), past(25)]).toEqual([false, true]);
  });
});
