import { verify } from '@sandtable/battle';
import { recordedBattles } from '@sandtable/battle/testing';
import { join } from 'node:path';
import { phoenixCommand as rules } from '../ruleset';
import { skirmish, team, type Skirmish } from '../testing/skirmish';
import { awayOrders } from './away-orders';

/** What the usual away orders, or one other choice, say to blue's decision. */
function answerIn({ state }: Skirmish, choice?: string): unknown {
  const prompt = rules.prompts(state).find(({ required }) => required)!;
  expect(prompt.seat).toBe('blue');
  return awayOrders
    .flatMap(({ choices }) => (choice ? choices.filter(({ id }) => id === choice) : choices.slice(0, 1)))
    .flatMap(({ answers }) => [...answers(rules.view(state, 'blue'), prompt)])[0];
}

const alpha = (cp: number, y = 58, more = {}): Skirmish =>
  skirmish({
    blue: [team('alpha', 2, y, { cp, size: 5 })],
    red: [team('foe', y < 58 ? 2 : 58, 2, { size: 1 })],
    ...more,
  });
const banks = { type: 'Accumulate', unit: 'alpha' };

test('a unit banks its first CP unasked, and more only if told to', () => {
  expect([answerIn(alpha(0)), answerIn(alpha(1))]).toEqual([banks, undefined]);
  expect([answerIn(alpha(2), 'three'), answerIn(alpha(3), 'three')]).toEqual([banks, undefined]);
});

test('a good volley, or the end of the battle, stops the banking', () => {
  expect(answerIn(alpha(1, 10), 'three')).toBeUndefined();
  expect(answerIn(alpha(1, 58, { turns: 2 }), 'three')).toBeUndefined();
});

test('a single CP goes on the rally that is needed, and several are left to the player', () => {
  expect(answerIn(alpha(1).withMorale('shaken', 'alpha-1'))).toEqual({ type: 'SelfRally', unit: 'alpha' });
  expect(answerIn(alpha(1).withMorale('shaken', 'alpha-2'))).toEqual({ type: 'RallyShaken', unit: 'alpha' });
  expect(answerIn(alpha(2).withMorale('shaken', 'alpha-1'))).toBeUndefined();
});

test('a player is asked about a march only for a unit with no CP to lose', () => {
  const marching = (cp: number): Skirmish => alpha(cp, 58, { strategicMove: 18 });
  expect([answerIn(marching(0)), answerIn(marching(2))]).toEqual([
    undefined,
    { type: 'EndStrategicMovement' },
  ]);
});

// They borrow the tactical bot's volleys, so this fails if a change to that bot would make stored battles fail to verify.
test.each(recordedBattles(join(__dirname, '../../fixtures/correspondence')))(
  'they still answer as they did in %s',
  (_, { entries }) => {
    expect(verify([rules], entries)).toMatchObject({ ok: true, decisionsChecked: true });
  },
);
