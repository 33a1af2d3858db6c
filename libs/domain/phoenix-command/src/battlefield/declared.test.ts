import { LocalBattle, promptsOf, timelineOf, verify, viewOf, type Reply, type Side } from '@sandtable/battle';
import { figureOf, phoenixCommand as rules, unitOf, type Action, type Order } from '..';
import type { Local } from '../testing/random-play';
import { fire, setupFor, team, type Sketch } from '../testing/skirmish';

function realTable(sketch: Sketch, dice: 'typed' | 'server' = 'typed') {
  const { scenario, ...setup } = setupFor(sketch);
  const local: Local = new LocalBattle(
    rules,
    { ...setup, scenario: { ...scenario, map: undefined }, table: 'real', dice },
    'secret',
  );
  const table = {
    local,
    get game() {
      return local.battle.position.game;
    },
    get question() {
      return local.battle.position.suspended!.question;
    },
    give(side: Side, order: Order, ...answers: Reply[][]) {
      const submitted = local.give(
        side,
        order,
        answers.map((replies) => ({ replies })),
      );
      expect(submitted.status).toBe('accepted');
    },
    answer(...replies: Reply[]) {
      expect(local.give(table.question.seat, { type: 'Answer', replies }).status).toBe('accepted');
    },
    told: (...types: string[]) => local.entries.at(-1)!.events.filter(({ type }) => types.includes(type)),
    instructions: () =>
      timelineOf(rules, local.entries, 'blue')
        .at(-1)!
        .events.flatMap(({ instruction }) => instruction ?? []),
    roll: (...faces: number[]) => table.answer({ field: 'dice', faces }),
  };
  for (const side of ['blue', 'red'] as const) table.give(side, { type: 'Deploy' });
  return table;
}

const choose = (field: string, ...choices: string[]): Reply => ({ field, choices });
const dice = (...faces: number[]): Reply[] => [{ field: 'dice', faces }];
const firefight = (red: Parameters<typeof team>[3] = {}): Sketch => ({
  blue: [team('a', 10, 30, { cp: 2, size: 4 })],
  red: [team('foe', 10, 20, red)],
});

const act = (unit: string, ...actions: Action[]): Order => ({ type: 'Act', unit, actions });

test('a team’s volley takes one card, one handful to hit and one for its hits', () => {
  const table = realTable(firefight());
  const volley = act('a', fire('a-1', 'foe-2', 2), fire('a-2', 'foe-2', 2), fire('a-3', 'foe-2', 2));
  const card = [choose('range', '800'), choose('cover', 'stone')];
  expect(table.local.give('blue', volley)).toMatchObject({
    question: { title: 'a-1, a-2 and a-3 at foe-2' },
  });
  expect(table.local.give('blue', volley, [{ replies: card }])).toMatchObject({
    question: { title: 'a-1, a-2 and a-3 fire at foe-2', fields: [{ label: '6 dice, 3 or less' }] },
  });
  table.give('blue', volley, card, dice(9, 3, 0, 9, 1, 9));
  expect(table.question).toMatchObject({ title: 'Hit location: foe-2', fields: [{ label: '3 dice' }] });
  table.roll(5, 9, 9);
  expect(table.told('ShotsFired', 'HitResolved', 'ShotsLost')).toMatchObject([
    ...[{ figure: 'a-1' }, { stoppedByCover: true }, { figure: 'a-2' }, { injury: 'criticalWound' }],
    { type: 'ShotsLost', figure: 'a-3' },
  ]);
});

describe('dice that are only counted', () => {
  const counts = (...given: number[]): Reply => ({ field: 'dice', counts: given });
  const everybody = (shots: number, more: Partial<Action> = {}) =>
    act('a', ...['a-1', 'a-2', 'a-3'].map((figure) => fire(figure, 'foe-2', shots, more)));
  function afterFourHits() {
    const table = realTable(firefight());
    table.give('blue', everybody(2), [choose('range', '800'), choose('cover', 'stone')], [counts(4)]);
    return table;
  }

  test('are logged with no face, and no hit is given to one firer', () => {
    const table = afterFourHits();
    expect(table.question.fields).toMatchObject([
      { count: 4, counts: [{ faces: [8, 9], settles: true }, { faces: [4] }, { faces: [0, 2] }] },
    ]);
    table.answer(counts(2));
    expect(table.told('ShotsFired', 'ShotsLost', 'HitResolved', 'HitsCounted')).toMatchObject([
      { figure: 'a-1', joinedBy: ['a-2', 'a-3'], roll: { faces: [], successes: 4, counted: { dice: 6 } } },
      { injuries: ['criticalWound', 'criticalWound'], roll: { faces: [] } },
    ]);
    expect(figureOf(table.game, 'a-3').firing).toBe(true);
    expect(table.instructions()).toEqual(['Take foe-2 off the table.']);
    table.local.give('red', { type: 'Concede' });
    expect(verify([rules], table.local.entries)).toMatchObject({
      ok: true,
      declaredDice: 0,
      countedHandfuls: 2,
    });
  });

  test.each<[number[], number[], object]>([
    [[0, 0, 0], [], { fate: null, morale: 'bold' }],
    [[0, 0, 1], [], { fate: null, morale: 'shaken' }],
    [[0, 2, 0], [1], { fate: 'incapacitated' }],
    [[0, 2, 0], [0], { fate: null, morale: 'panicked' }],
    [[0, 0, 2], [], { fate: null, morale: 'panicked' }],
  ])('wounds of %j and knockouts of %j leave him %j', (wounds, knockouts, condition) => {
    const table = afterFourHits();
    table.answer(counts(...wounds));
    if (knockouts.length > 0) table.answer(counts(...knockouts));
    if (table.local.battle.position.suspended) table.answer();
    expect(figureOf(table.game, 'foe-2')).toMatchObject(condition);
  });

  test('shots that are left open are chosen after range and cover', () => {
    const labelAt = (range: string, ...cover: string[]) =>
      realTable(firefight()).local.give('blue', everybody(4, { bestShots: true }), [
        { replies: [choose('range', range), choose('cover', ...cover)] },
      ]);
    expect(labelAt('800')).toMatchObject({ question: { fields: [{ label: '12 dice, 4 or less' }] } });
    expect(labelAt('2400', 'planks')).toMatchObject({
      question: { fields: [{ label: '6 dice, 1 or less' }] },
    });
    expect(labelAt('6000', 'planks')).toMatchObject({ question: { title: 'a cannot hit from there' } });
  });
});

test('shots that differ get a card of their own, and one out of sight is lost', () => {
  const table = realTable(firefight());
  const volley = act('a', fire('a-1', 'foe-2'), fire('a-2', 'foe-3'));
  table.give('blue', volley, [choose('different', '1')], [choose('range', 'none')], dice(9));
  expect(table.told('ShotsFired', 'ShotsLost')).toMatchObject([
    { type: 'ShotsFired', figure: 'a-1' },
    { type: 'ShotsLost', figure: 'a-2' },
  ]);
});

test.each<[string, Parameters<typeof team>[3], Action['kind'], boolean]>([
  ['a move', {}, 'move', true],
  ['standing fire', {}, 'raggedFire', false],
  ['standing fire before a prepared enemy', { prepared: true }, 'raggedFire', true],
])('an action waits for an interrupt only if there could be one: %s', (_, red, kind, waits) => {
  const table = realTable(firefight(red), 'server');
  const action = kind === 'move' ? { figure: 'a-1', kind } : fire('a-1', 'foe-2', 1, { kind });
  table.give('blue', act('a', action), [choose('range', 'none')]);
  expect(promptsOf(rules, table.local.battle).some(({ type }) => type === 'CallInterruptPrompt')).toBe(waits);
});

test('a move is told in inches, and only a unit that has moved is asked for stragglers', () => {
  const table = realTable({ ...firefight(), red: [team('foe', 10, 20, { cp: 1 })] });
  table.give('blue', act('a', { figure: 'a-2', kind: 'doubleTime' }, { figure: 'a-3', kind: 'move' }));
  expect(table.instructions()).toEqual([
    'Move a-2 up to 12 inches; a-3 up to 6 inches. Finish within 6 inches of a-1.',
  ]);
  table.give('blue', { type: 'ConfirmAction' });
  table.give('blue', { type: 'EndActivation', unit: 'a' }, [choose('outside', 'a-4')]);
  expect(table.instructions()).toEqual(['Take a-4 off the table.']);
  table.give('red', act('foe', fire('foe-1', 'a-1')), [], dice(9));
  expect(table.game.turn).toBe(2);
});

test('the opponent calls an interrupt, and a hidden unit stays hidden until it fires', () => {
  const table = realTable(firefight({ prepared: true, hidden: true, size: 1 }));
  table.give('blue', act('a', { figure: 'a-1', kind: 'move' }));
  table.give('red', { type: 'CallInterrupt', unit: 'foe' });
  table.give('red', { type: 'HoldFire', unit: 'foe' });
  expect(unitOf(table.game, 'foe').hidden).toBe(true);
  table.give('red', { type: 'CallInterrupt', unit: 'foe' });
  table.give('red', { type: 'Interrupt', unit: 'foe', actions: [fire('foe-1', 'a-1')] }, [], dice(0));
  table.roll(9);
  table.give('blue', { type: 'Brevet', unit: 'a', figure: 'a-2' });
  table.give('blue', { type: 'TakeCover', unit: 'a' }, [choose('stranded', 'a-3')]);
  expect(['a-2', 'a-3'].map((id) => figureOf(table.game, id).prone)).toEqual([false, true]);
  expect([unitOf(table.game, 'foe').hidden, unitOf(table.game, 'a').commandPoints]).toEqual([false, 0]);
});

test('a miss is placed before the players say who is under it, and each answers for his hidden figures', () => {
  const table = realTable({
    ...{ turns: 1, objectives: [{ id: 'well', name: 'the well', at: { x: 5, y: 5 }, points: 3 }] },
    blue: [team('a', 10, 30, { cp: 1, size: 1, weapons: ['grenade'] })],
    red: [team('foe', 10, 20, { weapons: [] }), team('spy', 30, 20, { weapons: [], hidden: true })],
  });
  table.give('blue', act('a', { figure: 'a-1', kind: 'throw' }));
  table.give('blue', { type: 'ConfirmAction' }, [], dice(9));
  table.roll(3);
  expect(table.question.story?.at(-1)?.instruction).toBe(
    'Mark where it lands: 4 inches from where it was aimed, 108 degrees clockwise from north.',
  );
  expect(JSON.stringify(table.question)).not.toContain('spy');
  table.answer(choose('caught', 'foe-2', 'foe-3'));
  table.answer(choose('blast:foe-2', '50'), choose('blast:foe-3', '200'), choose('sheltered', 'foe-3'));
  expect(table.question).toMatchObject({ seat: 'red', secret: true });
  table.answer(choose('caught', 'spy-3'));
  table.answer();
  expect(['foe-2', 'foe-3', 'spy-3'].map((id) => figureOf(table.game, id))).toMatchObject([
    { fate: 'incapacitated' },
    { morale: 'shaken' },
    { morale: 'shaken' },
  ]);
  table.give('red', { type: 'Pass', unit: 'spy' });
  table.give('red', { type: 'Pass', unit: 'foe' }, [choose('objective:well', 'blue')]);
  expect(table.local.battle.result).toMatchObject({ winner: 'blue', scores: { blue: 4, red: 0 } });
});

test('a unit that a friend’s grenades break does not resume its move', () => {
  const table = realTable({
    blue: [
      team('a', 10, 30, { cp: 1, size: 2 }),
      team('b', 20, 30, { size: 2, prepared: true, weapons: ['m16', 'grenade'] }),
    ],
    red: [team('foe', 10, 20, { hidden: true, size: 1 })],
  });
  table.give('blue', act('a', { figure: 'a-1', kind: 'move', prone: true }));
  table.give('red', { type: 'CallInterrupt', unit: 'foe' }, []);
  const burst = fire('foe-1', 'a-1', 1, { kind: 'raggedFire' });
  table.give('red', { type: 'Interrupt', unit: 'foe', actions: [burst] }, [], dice(9, 9, 9));
  table.give('blue', { type: 'CallInterrupt', unit: 'b' }, [], dice(0));
  const throws = ['b-1', 'b-2'].map((figure): Action => ({ figure, kind: 'throw' }));
  table.give('blue', { type: 'Interrupt', unit: 'b', actions: throws }, [], dice(0));
  for (const isLast of [false, true]) {
    table.answer(choose('caught', 'a-2'));
    table.answer();
    if (!isLast) table.roll(0);
  }
  table.answer();
  expect(unitOf(table.game, 'a').morale).toBe('broken');
  expect([table.game.agenda, figureOf(table.game, 'a-1').prone]).toEqual([[], false]);
});

test('bullets that cannot hit are not rolled', () => {
  const table = realTable(firefight());
  table.give('blue', act('a', fire('a-1', 'foe-2')), [choose('cover', 'logs'), choose('range', '6000')]);
  expect(table.told('ShotsFired')).toMatchObject([{ roll: { target: -2, faces: [] } }]);
});

test('fire at a place asks who is there only after a hit, and each answers for his hidden figures', () => {
  const table = realTable(firefight({ hidden: true }));
  table.give('blue', act('a', { figure: 'a-1', kind: 'disciplinedFire', shots: 2 }));
  table.give('blue', { type: 'ConfirmAction' }, [choose('range', '800')], dice(2, 3));
  expect(JSON.stringify(table.question)).not.toContain('foe');
  table.answer();
  expect(table.question).toMatchObject({ seat: 'red', secret: true });
  table.answer(choose('struck', 'foe-2'), choose('cover', 'brick'));
  table.roll(5);
  expect(table.told('UnitRevealed', 'HitResolved')).toMatchObject([
    { unit: 'foe' },
    { figure: 'foe-2', stoppedByCover: true },
  ]);
});

test('one who stood to fight is asked whether he moves away, and gives a free blow if so', () => {
  const table = realTable(firefight({ cp: 1 }));
  table.give('blue', act('a', { figure: 'a-1', kind: 'melee', targets: ['foe-2'] }));
  table.give('blue', { type: 'ConfirmAction' }, []);
  table.give('red', { type: 'AnswerMelee' });
  table.roll(9);
  table.give('blue', { type: 'EndActivation', unit: 'a' }, []);
  table.give('red', act('foe', { figure: 'foe-2', kind: 'move' }), [choose('leaving', 'foe-2')]);
  table.roll(9);
  expect(table.told('MeleeFought')).toMatchObject([{ figure: 'a-1', free: true }]);
});

test('a move made as an interrupt stays open to the enemy', () => {
  const table = realTable({
    blue: [team('a', 10, 30, { cp: 2 }), team('b', 20, 30)],
    red: [team('foe', 10, 20, { size: 1, prepared: true })],
  });
  table.give('blue', act('a', { figure: 'a-1', kind: 'move' }));
  table.give('red', { type: 'CallInterrupt', unit: 'foe' });
  table.give('red', { type: 'Interrupt', unit: 'foe', actions: [{ figure: 'foe-1', kind: 'doubleTime' }] });
  expect(rules.prompts(table.game)).toMatchObject([
    {
      type: 'ConfirmActionPrompt',
      seat: 'red',
      text: 'move up to 12 inches, then confirm the action of foe',
    },
    { type: 'CallInterruptPrompt', seat: 'blue', units: ['b'] },
  ]);
});

test('both sides know who is holding fire, so that whether an action waits tells nothing', () => {
  const table = realTable({
    blue: [team('a', 10, 30, { cp: 3, size: 4 })],
    red: [team('foe', 10, 20, { size: 1 })],
  });
  const heldOn = () => unitOf(viewOf(rules, table.local.battle, 'blue').game, 'foe').holdingFireOn;
  table.give('blue', act('a', { figure: 'a-1', kind: 'move' }));
  table.give('red', { type: 'CallInterrupt', unit: 'foe' });
  table.give('red', { type: 'HoldFire', unit: 'foe' });
  expect(heldOn()).toEqual(['a']);
  table.give('red', { type: 'CallInterrupt', unit: 'foe' });
  table.give('red', { type: 'DeclineInterrupt', unit: 'foe' });
  expect(heldOn()).toEqual([]);
  expect(timelineOf(rules, table.local.entries, 'blue').at(-1)!.events[0]!.sentence).toBe('foe lets a go.');
});

test.each([
  [true, 'accepted'],
  [false, 'question'],
])(
  'with secret CP %s, a pass that ends the turn for a fleeing fanatic is %s',
  (hiddenCommandPoints, status) => {
    const table = realTable({
      options: { hiddenCommandPoints },
      blue: [team('a', 10, 30, { fanatic: true, size: 4 })],
      red: [team('foe', 10, 20, { cp: 1 })],
    });
    table.local.give('umpire', { type: 'ClaimSeat', person: 'umpire', contribution: '' });
    table.local.give('umpire', { type: 'CorrectMorale', figure: 'a-2', morale: 'panicked' });
    table.give('red', { type: 'Pass', unit: 'foe' });
    expect(table.local.give('blue', { type: 'Pass', unit: 'a' }).status).toBe(status);
  },
);
