import { standardSetup } from '../files/setup';
import { verify } from '../files/verify';
import { LocalBattle } from '../play/local-battle';
import { duel } from '../testing/duel';
import { aim, allow, concede, Duelling, refusalOf, SECRET, shoot, takeBack } from '../testing/duelling';
import { judge } from './submit';

const offer = { type: 'OfferDraw' };
const decline = { type: 'AnswerDraw', accept: false };
const deny = { type: 'AnswerTakeBack', accept: false };
type Round = [side: 'blue' | 'red', order: { type: string }][];

/** How many rounds are accepted. */
function roundsOf(local: Duelling, round: Round): number {
  for (let rounds = 0; rounds < 5000; rounds++) {
    for (const [side, order] of round) {
      const refusal = refusalOf(local.give(side, order));
      if (!refusal) continue;
      expect(refusal.code).toBe('too-many-free-orders');
      return rounds;
    }
  }
  return Infinity;
}

test('somebody who plays both sides is not limited', () => {
  const local = new LocalBattle(duel, standardSetup(duel, duel.scenarios[0]!), SECRET, undefined, 'both');
  expect(
    roundsOf(local as Duelling, [
      ['red', offer],
      ['blue', decline],
    ]),
  ).toBe(Infinity);
});

const handOver = { type: 'PassSeat', person: 'blue', how: 'handedOver' };

test.each<[string, Round, number]>([
  [
    'offers of a draw',
    [
      ['red', offer],
      ['blue', decline],
    ],
    10,
  ],
  [
    'requests for a take-back',
    [
      ['red', takeBack()],
      ['blue', deny],
    ],
    10,
  ],
  [
    'free take-backs',
    [
      ['blue', aim],
      ['blue', takeBack()],
    ],
    11,
  ],
  ['passings of a seat', [['blue', handOver]], 22],
])('%s run out, and come back when play goes on', (_what, round, most) => {
  const local = new Duelling().by('blue', shoot).by('red', shoot);
  expect(roundsOf(local, round)).toBe(most);
  local.by('blue', shoot).by('red', shoot);
  expect(roundsOf(local, round)).toBe(most);
  local.by('blue', concede);
});

test('an order that nobody listed is limited, even if it changes the decision and changes it back', () => {
  const evolve: typeof duel.evolve = (state) => ({ ...state, aim: state.aim === 0 ? 2 : 0 });
  const decide: typeof duel.decide = (_state, side) => [{ type: 'Aimed', side }];
  expect(roundsOf(new Duelling({ rules: { evolve, decide } }), [['blue', aim]])).toBeLessThanOrEqual(220);
  expect(roundsOf(new Duelling({ rules: { evolve, decide } }), [['red', aim]])).toBeLessThanOrEqual(22);
});

test('take-backs that the opponent allows do not run out', () => {
  const local = new Duelling();
  for (let shots = 0; shots < 30; shots++) local.by('blue', shoot).by('red', shoot);
  for (let shots = 0; shots < 30; shots++) local.by('blue', takeBack()).by('red', allow);
  expect(local.game.shots).toBe(0);
});

test('a stored log that goes past the limits still verifies', () => {
  const local = new Duelling();
  for (let entry = 0; entry < 100; entry++) {
    const refereed = { ruleset: duel, battle: local.battle, secret: SECRET, earlier: () => local.battle };
    const [seat, order] = entry % 2 ? (['blue', decline] as const) : (['red', offer] as const);
    const { battle, entries } = judge(refereed, { seat, order, at: 0 }) as any;
    local.battle = battle;
    local.entries.push(...entries);
  }
  expect(verify([duel], local.by('blue', shoot, concede).entries).ok).toBe(true);
});
