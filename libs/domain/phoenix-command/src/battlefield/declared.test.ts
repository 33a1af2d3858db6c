import { LocalBattle, promptsOf, type Reply, type Side } from '@sandtable/battle';
import { figureOf, phoenixCommand as rules, unitOf, type Order } from '..';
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

test('a shot stays open until it is confirmed, then takes one card and the dice', () => {
  const table = realTable(firefight());
  table.give('blue', { type: 'Act', unit: 'a', actions: [fire('a-1', 'foe-2', 2), fire('a-2', 'foe-3')] });
  expect(promptsOf(rules, table.local.battle).map(({ seat, type }) => `${seat} ${type}`)).toEqual(
    expect.arrayContaining(['blue ConfirmActionPrompt', 'red CallInterruptPrompt']),
  );
  expect(table.local.give('blue', { type: 'ConfirmAction' })).toMatchObject({
    question: { title: 'a-1 at foe-2' },
  });

  const card = [choose('range', '800'), choose('cover', 'beside'), choose('materials', 'stone')];
  table.give('blue', { type: 'ConfirmAction' }, card, dice(3, 0));
  table.roll(5);
  table.roll(9);
  expect(table.question.fields).toMatchObject([{ label: '1 die, 3 or less' }]);
  table.roll(4);
  expect([figureOf(table.game, 'foe-2').fate, figureOf(table.game, 'foe-3').fate]).toEqual([
    'incapacitated',
    null,
  ]);
  expect(rules.view(table.game, 'blue').table).toBeNull();
});

test('shots that differ get a card of their own, and one out of sight is lost', () => {
  const table = realTable(firefight());
  table.give('blue', { type: 'Act', unit: 'a', actions: [fire('a-1', 'foe-2'), fire('a-2', 'foe-3')] });
  table.give(
    'blue',
    { type: 'ConfirmAction' },
    [choose('different', '0')],
    [choose('range', 'none')],
    dice(9),
  );
  expect(table.local.entries.at(-1)!.events).toMatchObject([
    { type: 'ShotsFired', figure: 'a-1' },
    { type: 'ShotsLost', figure: 'a-2' },
    {},
  ]);
});

test('a move says how far, and the activation ends by asking for stragglers', () => {
  const table = realTable(firefight());
  table.give('blue', { type: 'Act', unit: 'a', actions: [{ figure: 'a-1', kind: 'doubleTime' }] });
  expect(rules.prompts(table.game)[0]!.text).toBe('move up to 12 inches, then confirm the action of a');
  table.give('blue', { type: 'ConfirmAction' });
  table.give('blue', { type: 'EndActivation', unit: 'a' }, [choose('which', 'a-4')]);
  expect(figureOf(table.game, 'a-4').fate).toBe('straggled');
});

test('the opponent calls an interrupt, and a hidden unit stays hidden until it fires', () => {
  const table = realTable(firefight({ prepared: true, hidden: true, size: 1 }));
  table.give('blue', { type: 'Act', unit: 'a', actions: [{ figure: 'a-1', kind: 'move' }] });
  table.give('red', { type: 'CallInterrupt', unit: 'foe' });
  table.give('red', { type: 'HoldFire', unit: 'foe' });
  expect(unitOf(table.game, 'foe').hidden).toBe(true);
  table.give('red', { type: 'CallInterrupt', unit: 'foe' });
  table.give('red', { type: 'Interrupt', unit: 'foe', actions: [fire('foe-1', 'a-1')] }, [], dice(0));
  table.roll(9);
  table.give('blue', { type: 'Brevet', unit: 'a', figure: 'a-2' });
  table.give('blue', { type: 'TakeCover', unit: 'a' }, [choose('which', 'a-2')]);
  expect(['a-2', 'a-3'].map((id) => figureOf(table.game, id).prone)).toEqual([false, true]);
  expect([unitOf(table.game, 'foe').hidden, unitOf(table.game, 'a').commandPoints]).toEqual([false, 0]);
});

test('the players say who is under a blast, and who holds an objective', () => {
  const table = realTable({
    ...{ turns: 1, objectives: [{ id: 'well', name: 'the well', at: { x: 5, y: 5 }, points: 3 }] },
    blue: [team('a', 10, 30, { cp: 1, size: 1, weapons: ['grenade'] })],
    red: [team('foe', 10, 20, { weapons: [] })],
  });
  table.give('blue', { type: 'Act', unit: 'a', actions: [{ figure: 'a-1', kind: 'throw' }] }, [], dice(0));
  table.answer(choose('within-50', 'foe-2'), choose('within-200', 'foe-3'), choose('sheltered', 'foe-3'));
  expect([figureOf(table.game, 'foe-2').fate, figureOf(table.game, 'foe-3').morale]).toEqual([
    'incapacitated',
    'shaken',
  ]);
  table.give('red', { type: 'Pass', unit: 'foe' }, [choose('well', 'blue')]);
  expect(table.local.battle.result).toMatchObject({ winner: 'blue', scores: { blue: 4, red: 0 } });
});
