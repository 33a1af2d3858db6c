import { timelineOf } from '../audience/timeline';
import type { Ruleset } from '../contract/ruleset';
import { opponentOf } from '../contract/seats';
import { verify } from '../files/verify';
import { deadlineOf, TIME_TO_CONFIRM } from '../log/clock';
import { asStored, type Duel } from '../testing';
import { aim, dice, Duelling, refusalOf, shoot, takeBack, typed } from '../testing/duelling';

const inSight = { replies: [] };
const confirm = { type: 'ConfirmResult' };
const timeOut = { type: 'TimeOut' };
const instruct: Ruleset<Duel>['instruct'] = ({ type }, { aim }) => `${type} at ${aim}.`;
const asked = (local: Duelling) => local.battle.position.suspended?.question;

function twoHits(changes: ConstructorParameters<typeof Duelling>[0] = {}): Duelling {
  const local = new Duelling({ table: 'real', dice: 'typed', ...changes });
  local.give('blue', shoot, [inSight, dice(6, 6)]);
  return local.by('red', typed(1, 1));
}

test('a secret roll is typed by its keeper on a real table, and never on a map', () => {
  const decide: Ruleset<Duel>['decide'] = (_state, side, _order, { dice }) => {
    dice.roll({ side, keeper: opponentOf(side), secret: true, purpose: 'Spotting', die: 'd10', count: 1 });
    return [{ type: 'Aimed', side }];
  };
  const [real, mapped] = (['real', 'mapped'] as const).map((table) =>
    new Duelling({ table, dice: 'typed', rules: { decide } }).by('blue', aim),
  );
  expect(asked(real!)).toMatchObject({ seat: 'red', secret: true, fields: [{ label: '1 die', lowest: 0 }] });
  expect(mapped!.entries[3]).toMatchObject({ draws: [{ secret: true }], waitingFor: ['blue'] });
});

test('only a real table gets instructions, and only for what its viewer may know', () => {
  const told = (table: 'real' | 'mapped', viewer: 'blue' | 'red') => {
    const { ruleset, entries } = new Duelling({ table, rules: { instruct } }).by('blue', aim);
    return timelineOf(ruleset, entries, viewer)[3]?.events.map(({ instruction }) => instruction);
  };
  expect([told('real', 'blue'), told('real', 'red'), told('mapped', 'blue')]).toEqual([
    ['Aimed at 1.'],
    [],
    [null],
  ]);
});

describe("a question's story", () => {
  const events = [
    { type: 'Healed', side: 'blue' },
    { type: 'Aimed', side: 'blue' },
  ] as const;
  const decide: Ruleset<Duel>['decide'] = (_state, _side, _order, { dice, witness }) => {
    for (const event of events) {
      witness?.(event);
      for (const side of ['blue', 'red'] as const) dice.roll({ side, purpose: 'Test', die: 'd6', count: 1 });
    }
    return [...events];
  };
  const healed = { sentence: 'Blue: Healed.', instruction: 'Healed at 0.' };

  test('tells each seat what it has not heard and may know, and is secret if the other may not', () => {
    const local = new Duelling({ table: 'real', dice: 'typed', rules: { decide, instruct } });
    expect(local.give('blue', aim)).toMatchObject({ question: { story: [healed] } });
    local.give('blue', aim, [dice(1)]);
    const questions = [asked(local), asked(local.by('red', typed(1))), asked(local.by('blue', typed(1)))];
    expect(questions.map((each) => [each?.seat, each?.story, each?.secret])).toEqual([
      ['red', [healed], undefined],
      ['blue', [{ sentence: 'Blue: Aimed.', instruction: 'Aimed at 1.' }], true],
      ['red', undefined, undefined],
    ]);
  });

  test('is withheld on a map while the order can still be withdrawn', () => {
    const submitted = new Duelling({ dice: 'typed', rules: { decide } }).give('blue', aim);
    expect(submitted.status === 'question' && Object.keys(submitted.question)).toEqual([
      'seat',
      'title',
      'fields',
    ]);
  });
});

describe('a slip of the dice', () => {
  function onOnePhone(local: Duelling): Duelling {
    const { seats } = local.battle;
    local.battle = { ...local.battle, seats: { ...seats, red: seats.blue } };
    return local;
  }

  test('needs consent with a phone each', () => {
    expect(twoHits().by('red', takeBack()).battle.request?.kind).toBe('takeBack');
  });

  test('is undone at once on a shared phone, whoever holds it, one entry at a time', () => {
    const local = onOnePhone(twoHits()).by('blue', takeBack());
    expect(asked(local)).toMatchObject({ seat: 'red', title: 'Save' });
    expect([asked(local.by('red', takeBack())), local.game.shots]).toEqual([undefined, 0]);
  });

  test("is no way round the umpire's correction", () => {
    const local = onOnePhone(twoHits().withUmpire().by('umpire', { type: 'Heal', side: 'red' }));
    expect(local.by('blue', takeBack()).battle.request?.kind).toBe('takeBack');
  });
});

describe('a result that is not confirmed', () => {
  test('waits for as long as neither side confirms it', () => {
    expect(deadlineOf(twoHits({ hitsToWin: 2 }).battle)).toBeNull();
  });

  test('stands two days after one side has', () => {
    const local = twoHits({ hitsToWin: 2 }).by('blue', confirm);
    expect(refusalOf(local.after(TIME_TO_CONFIRM / 1000 - 1).give(null, timeOut))?.code).toBe('time-remains');
    local.after(1).by(null, timeOut);
    expect(verify([local.ruleset], asStored(local.entries))).toMatchObject({
      declaredDice: 4,
      result: { winner: 'blue', reason: 'More hits. Red did not confirm it in time, so it stands.' },
    });
  });
});
