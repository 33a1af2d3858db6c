import { promptsOf } from '../audience/prompts';
import { duel } from '../testing';
import { aim, allow, Duelling, refusalOf, shoot, takeBack } from '../testing/duelling';
import { takeBackTarget } from './submit';

const start = new Duelling().game;

describe('a free take-back', () => {
  test('undoes one order at a time, and stays in the log', () => {
    const local = new Duelling().by('blue', aim, aim, takeBack());
    expect(local.game.aim).toBe(1);
    expect(local.by('blue', takeBack()).game).toEqual(start);
    expect(local.entries.slice(3).map(({ order }) => order.type)).toEqual([
      'Aim',
      'Aim',
      'TakeBack',
      'TakeBack',
    ]);
    expect(refusalOf(local.give('blue', takeBack()))?.code).toBe('nothing-to-take-back');
  });

  test('can undo a whole run at once', () => {
    expect(new Duelling().by('blue', aim, aim, takeBack(3)).game).toEqual(start);
  });

  test('is offered in a prompt', () => {
    const prompts = promptsOf(duel, new Duelling().by('blue', aim).battle);
    expect(prompts).toContainEqual(expect.objectContaining({ seat: 'blue', toSeq: 3, free: true }));
  });
});

describe('consent is needed', () => {
  const harmless = { decide: (_state: unknown, side: 'blue' | 'red') => [{ type: 'Aimed' as const, side }] };

  test.each([
    ['after a roll', () => new Duelling().by('blue', shoot)],
    ['after the opponent has acted', () => new Duelling({ rules: harmless }).by('blue', aim).by('red', aim)],
    ['when the ruleset says so', () => new Duelling({ rules: { needsConsent: () => true } }).by('blue', aim)],
    [
      'after a correction',
      () => new Duelling().withUmpire().by('blue', aim).by('umpire', { type: 'Heal', side: 'red' }),
    ],
  ])('%s', (_when, arrange) => {
    const local = arrange();
    const { game } = local;
    local.by('blue', takeBack());
    expect([local.game, local.battle.request?.kind]).toEqual([game, 'takeBack']);
    expect(local.by('red', allow).game).toEqual(start);
  });

  test('to go back past a roll, though the latest order was free', () => {
    const local = new Duelling().by('blue', shoot).by('red', shoot).by('blue', aim, takeBack(3));
    expect(local.battle.request).toEqual({ kind: 'takeBack', side: 'blue', toSeq: 3 });
  });
});

describe('a request', () => {
  const asked = () => new Duelling().by('blue', shoot, takeBack());

  test('is answered by the opponent alone, and only one can be open', () => {
    expect(refusalOf(asked().give('blue', allow))?.code).toBe('no-request');
    expect(refusalOf(asked().give('blue', takeBack()))?.code).toBe('request-open');
  });

  test.each([{ type: 'AnswerTakeBack', accept: false }, aim])('is ended by $type', (order) => {
    const local = asked().by('red', order);
    expect([local.game.shots, local.battle.request]).toEqual([1, null]);
    expect(refusalOf(local.give('red', allow))?.code).toBe('no-request');
  });

  test('tells a store which entry to load', () => {
    expect(takeBackTarget(asked().battle, { seat: 'red', order: allow })).toBe(3);
    expect(takeBackTarget(asked().battle, { seat: 'blue', order: takeBack(900) })).toBeUndefined();
  });
});

test('the dice run on: a shot that is played again is rolled anew', () => {
  const local = new Duelling();
  for (let shot = 0; shot < 4; shot++) local.by('blue', shoot, takeBack()).by('red', allow);
  const rolled = local.entries.flatMap(({ draws }) => (draws.length > 0 ? [JSON.stringify(draws)] : []));
  expect(new Set(rolled).size).toBe(4);
});

test('one take-back can swallow another', () => {
  const local = new Duelling().by('blue', shoot).by('red', aim, takeBack(), shoot);
  expect(local.battle.undone).toEqual([{ from: 5, to: 5 }]);
  local.by('blue', takeBack()).by('red', allow);
  expect([local.game, local.battle.undone]).toEqual([start, [{ from: 4, to: 8 }]]);
});

test('play cannot return to an entry that was itself taken back', () => {
  const local = new Duelling().by('blue', aim, aim, takeBack(), aim);
  expect(refusalOf(local.give('blue', takeBack(5)))?.code).toBe('already-taken-back');
  expect(local.by('blue', takeBack(6)).game.aim).toBe(1);
});

test.each([2, 5, 99])('play cannot return to entry %d of 5', (toSeq) => {
  const refusal = refusalOf(new Duelling().by('blue', aim, aim).give('blue', takeBack(toSeq)));
  expect(refusal?.message).toBe(`Play can return to entries 3 to 4, not to entry ${toSeq}.`);
});
