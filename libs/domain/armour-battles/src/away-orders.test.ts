import { awayOrders } from './away-orders';
import { armourBattles } from './ruleset';
import { at, bystander, skirmish, tank, times, type Position, type Skirmish } from './testing/skirmish';

/** What the usual away orders, or one other choice, say to the decision that is waiting. */
function answerIn({ state }: Skirmish, choice?: string): unknown {
  const prompt = armourBattles.prompts(state).find(({ required }) => required)!;
  return awayOrders
    .flatMap(({ choices }) => (choice ? choices.filter(({ id }) => id === choice) : choices.slice(0, 1)))
    .flatMap(({ answers }) => [...answers(armourBattles.view(state, prompt.seat), prompt)])[0];
}

const duelAt = (range: number, more: Partial<Position> = {}): Skirmish =>
  skirmish({
    blue: [tank('sherman', 'm4-75', [10, 30, 90])],
    red: [tank('panzer', 'panzer-iv', [12 + range, 30, 270])],
    ...more,
  });

test.each([
  [2, false],
  [5, true],
])('against %i hits, spending a Staff Order is %s', (hits, staffOrder) => {
  const red = [tank('panzer', 'panzer-iv', [24, 30, 270], { fired: true })];
  const game = duelAt(12, { red, armies: { red: { staffOrders: 1 } } })
    .activate(['sherman'])
    .order('blue', { type: 'Fire', unit: 'sherman', target: 'panzer' }, times(hits, 4), times(7 - hits, 1));
  expect(answerIn(game)).toEqual({ type: 'Defend', wildDie: false, staffOrder, breakOff: false });
});

test('a gun takes a good shot, and a poor one only if told to or at the end of the turn', () => {
  const moving = (range: number, more?: Partial<Position>): Skirmish =>
    duelAt(range, more)
      .activate(['sherman'], 1)
      .order('blue', { type: 'Move', unit: 'sherman', path: [at(11, 30)] });
  const fires = { type: 'OpportunityFire', unit: 'panzer' };
  expect(answerIn(moving(12))).toMatchObject(fires);
  expect(answerIn(moving(28))).toEqual({ type: 'HoldFire' });
  expect(answerIn(moving(28), 'anyShot')).toMatchObject(fires);
  expect(answerIn(moving(28, { armies: { blue: { dice: [] }, red: { dice: [] } } }))).toMatchObject(fires);
});

test('a pulse with no dice is skipped unless there is a good shot, and one with dice never is', () => {
  const staffOnly = { chain: [], armies: { blue: { dice: [], staffOrders: 2 } } };
  expect(answerIn(duelAt(12, { ...staffOnly, red: [bystander] }))).toEqual({ type: 'EndPulse' });
  expect(answerIn(duelAt(6, staffOnly))).toBeUndefined();
  expect(answerIn(duelAt(12, { red: [bystander] }), 'skip')).toBeUndefined();
});
