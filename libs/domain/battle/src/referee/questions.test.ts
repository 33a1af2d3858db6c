import { field } from '../contract/fields';
import type { Question, Reply } from '../contract/questions';
import type { Ruleset } from '../contract/ruleset';
import { verify } from '../files/verify';
import { asStored, duel, type Duel } from '../testing';
import { aim, concede, dice, Duelling, refusalOf, SECRET, shoot, takeBack, typed } from '../testing/duelling';
import { problemWithAnswer, repliesTo } from './answers';
import { submit } from './submit';

const sight = (yes: boolean) => ({ replies: [{ field: 'sight', yes }] });
const atTheTable = () => new Duelling({ table: 'real', dice: 'typed' });

function suspended(): Duelling {
  const local = atTheTable();
  local.give('blue', shoot, [sight(true), dice(4, 6)]);
  return local;
}

describe('before any die', () => {
  test('questions come back one at a time, with nothing stored', () => {
    const local = atTheTable();
    expect(local.give('blue', shoot)).toMatchObject({ status: 'question', question: { title: 'The shot' } });
    expect(local.give('blue', shoot, [sight(true)])).toMatchObject({
      question: { seat: 'blue', fields: [{ label: '2 dice, 4 or more', count: 2, lowest: 1, highest: 6 }] },
    });
    expect(local.entries).toHaveLength(3);
  });

  test('an answer can still lead to a refusal', () => {
    expect(refusalOf(atTheTable().give('blue', shoot, [sight(false)]))?.code).toBe('no-sight');
  });

  test('an order that needs no more is one entry, with what was declared', () => {
    const local = atTheTable();
    local.give('blue', shoot, [sight(true), dice(1, 2)]);
    expect(local.entries[3]).toMatchObject({
      answers: [sight(true), dice(1, 2)],
      draws: [],
      waitingFor: ['red'],
    });
  });
});

describe('a suspended order', () => {
  test('waits for the side that is asked, and for nothing else', () => {
    const local = suspended();
    expect([local.battle.waitingFor, local.game.shots]).toEqual([['red'], 0]);
    expect(refusalOf(local.give('blue', typed(1, 1)))?.code).toBe('no-question');
    expect(refusalOf(local.give('blue', aim))?.message).toBe('Red must first answer a question.');
    expect(refusalOf(local.give('red', typed(1, 7)))?.message).toContain('has a 7; these dice read 1 to 6');
    local.by('red', typed(5, 1));
    expect([local.game.hits.red, local.battle.position.suspended]).toEqual([1, null]);
  });

  test('survives being stored and read back', () => {
    const battle = asStored(suspended().battle);
    const refereed = { ruleset: duel, battle, secret: SECRET, earlier: () => battle };
    expect(submit(refereed, { seat: 'red', order: typed(5, 1), at: 0 })).toMatchObject({
      entries: [{ events: [{ roll: { faces: [4, 6] }, save: { faces: [5, 1] }, hits: 1 }] }],
    });
  });

  test("cannot be answered ahead with the opponent's dice", () => {
    const local = atTheTable();
    local.give('blue', shoot, [sight(true), dice(6, 6), dice(1, 1)]);
    expect([local.entries[3]?.answers.length, local.battle.waitingFor]).toEqual([2, ['red']]);
  });

  test('needs consent to be taken back once dice were typed', () => {
    expect(suspended().by('blue', takeBack()).battle.request?.kind).toBe('takeBack');
  });
});

describe('with several rolls', () => {
  const d6 = { side: 'blue', purpose: 'Test', die: 'd6' } as const;
  const decide: Ruleset<Duel>['decide'] = (_state, side, _order, { dice }) => {
    dice.roll({ ...d6, count: 3, secret: true });
    const roll = dice.roll({ ...d6, count: 12 });
    return [{ type: 'Shot', side, roll, save: dice.roll({ ...d6, count: 1 }), hits: 0 }];
  };

  test("secret dice are never typed, and the server's dice stand while the order waits", () => {
    const local = new Duelling({ dice: 'typed', rules: { decide } });
    local.by('blue', shoot, { type: 'Answer', replies: [] }, typed(2));
    const [first, second, third] = local.entries.slice(3);
    expect([first?.draws, second?.draws, third?.draws]).toMatchObject([
      [{ secret: true }],
      [{ secret: false }],
      [],
    ]);
    expect(third?.events).toMatchObject([{ roll: { faces: second?.draws[0]?.faces }, save: { faces: [2] } }]);
  });

  test('a ruleset that refuses after a roll is at fault, since that would show the roll', () => {
    const late: Ruleset<Duel>['decide'] = (_state, _side, _order, { dice }) => {
      return { code: 'late', rule: 'duel#turns', message: `${dice.roll({ ...d6, count: 1 }).faces}` };
    };
    expect(() => new Duelling({ rules: { decide: late } }).give('blue', shoot)).toThrow('refused too late');
  });

  const forbidden = { code: 'forbidden', rule: 'duel#turns', message: 'No shooting.' };
  const newerShots: Record<string, Ruleset<Duel>['decide']> = {
    forbid: () => forbidden,
    'roll other dice for': (state, ...rest) => duel.decide({ ...state, aim: state.aim + 1 }, ...rest),
  };

  test.each(Object.keys(newerShots))('a suspended order that newer rules %s is dropped', (change) => {
    const local = suspended();
    const before = local.game;
    const decide: Ruleset<Duel>['decide'] = (state, side, order, world) =>
      (order.type === 'Shoot' ? newerShots[change]! : duel.decide)(state, side, order, world);
    Object.assign(local.ruleset, { version: duel.version + 1, decide });
    local.by('red', { type: 'Answer', replies: [] });
    expect(local.battle.position).toMatchObject({ suspended: null, game: before });
    expect(verify([local.ruleset], local.by('blue', aim).by('red', concede).entries)).toMatchObject({
      ok: true,
    });
  });
});

describe('an answer', () => {
  const options = ['a', 'b'].map((value) => ({ value, label: value }));
  const question: Question = {
    seat: 'blue',
    title: 'Move',
    fields: [
      field.oneOf('cover', 'Cover', options, 'b'),
      field.anyOf('seen', 'Seen by', options),
      field.length('range', 'Range', 600),
      {
        type: 'DiceField',
        name: 'dice',
        label: 'Dice',
        count: 2,
        lowest: 0,
        highest: 9,
        die: 'd10',
        modifiers: [],
        test: 'none',
        target: null,
        counts: [
          { name: 'hits', faces: [7, 8, 9] },
          { name: 'nines', faces: [9], settles: true },
          { name: 'grazes', faces: [0] },
        ],
      },
    ],
  };

  test.each<[Reply[], string]>([
    [[{ field: 'speed', yes: true }], '"Move" has no field "speed".'],
    [[{ field: 'range', yes: true }], '"Range" is answered with `length` alone.'],
    [[1, 2].map((length) => ({ field: 'range', length })), '"Range" is answered twice.'],
    [[{ field: 'cover', choices: ['c'] }], '"Cover" has no option "c".'],
    [[{ field: 'cover', choices: [] }], '"Cover" has 0 choices; it takes 1.'],
    [[{ field: 'seen', choices: ['a', 'a'] }], '"Seen by" has the same choice twice.'],
    [[{ field: 'dice', faces: [0, 1, 2] }], '"Dice" has 3 dice; it takes 2.'],
    [[{ field: 'dice', faces: [0, 10] }], '"Dice" has a 10; these dice read 0 to 9.'],
    [[{ field: 'dice', counts: [3] }], '"Dice" has 3 hits; it can have 0 to 2.'],
    [[{ field: 'dice', counts: [-1] }], '"Dice" has -1 hits; it can have 0 to 2.'],
    [[{ field: 'dice', counts: [1, 2] }], '"Dice" has 2 nines; it can have 0 to 1.'],
    [[{ field: 'dice', counts: [2, 0, 1] }], '"Dice" has 1 grazes; it can have 0.'],
    [[{ field: 'dice', counts: [1, 0] }], '"Dice" needs the number of grazes too.'],
    [[{ field: 'dice', counts: [1, 1, 0] }], '"Dice" has 3 counts; it takes 2 here.'],
    [[{ field: 'dice', counts: [1, 1], faces: [9, 1] }], '"Dice" is answered with `faces` alone.'],
    [[{ field: 'range', counts: [1] }], '"Range" is answered with `length` alone.'],
  ])('of %j is impossible', (replies, problem) => {
    expect(problemWithAnswer(question, { replies })).toBe(problem);
  });

  test('takes the suggested value for a field that is left out, but not for a zero', () => {
    const replies = repliesTo(question, { replies: [{ field: 'range', length: 0 }] });
    expect([replies.choices('cover'), replies.length('range'), replies.dice('dice')]).toEqual([
      ['b'],
      0,
      undefined,
    ]);
  });
});
