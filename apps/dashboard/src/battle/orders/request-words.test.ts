import { LocalBattle, standardSetup, timelineOf, viewOf, type Seat, type Side } from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import type { BattleInfo } from '../details';
import type { Entry } from '../feed/feed';
import { statusOf } from '../page/status';
import { denialOf, undoingOf } from './request-words';

const setup = standardSetup(duel, duel.scenarios[0]!);
const ANSWERS: Record<string, object> = {
  Allow: { type: 'AnswerTakeBack', accept: true },
  Deny: { type: 'AnswerTakeBack', accept: false },
  Decline: { type: 'AnswerDraw', accept: false },
};

/** A duel after these orders, such as "blue Shoot, blue TakeBack, red Deny". */
function after(orders: string) {
  const game = new LocalBattle(duel, setup, 'sample');
  for (const [seat, type] of orders.split(', ').map((each) => each.split(' ') as [Seat, string]))
    expect(game.give(seat, { type, ...ANSWERS[type] }).status).toBe('accepted');
  const info = { ...setup, mySeats: [], seats: [] } as unknown as BattleInfo;
  return {
    entriesFor: (side: Side) => timelineOf(duel, game.entries, side) as Entry[],
    statusFor: (side: Side | null) => statusOf(info, viewOf(duel, game.battle, side ?? 'spectator'), side),
  };
}

test('the status line names whoever must answer a take-back, though the next order is the asker’s', () => {
  const { statusFor } = after('blue Shoot, red Shoot, blue TakeBack');
  const waiting = { text: 'Waiting for Red to allow or deny a take-back.', side: 'red', mine: false };
  expect(statusFor('blue')).toEqual(waiting);
  expect(statusFor(null)).toEqual(waiting);
  expect(statusFor('red')).toEqual({
    text: 'Your decision: allow or deny a take-back.',
    side: 'red',
    mine: true,
  });
});

test('whoever offers a draw keeps their own decision', () => {
  const { statusFor } = after('blue OfferDraw');
  expect(statusFor('blue').text).toMatch(
    /^Your decision: .*\. Waiting for Red to accept or decline a draw\.$/,
  );
  expect(statusFor('red').text).toBe('Your decision: accept or decline a draw.');
});

test('a take-back lists what it would undo, without what is secret or was undone already', () => {
  const entries = after('blue Aim, blue Shoot, red Aim, red TakeBack, red Shoot, blue TakeBack').entriesFor(
    'red',
  );
  const shots = entries.flatMap(({ events }) => events).filter(({ event }) => event.type === 'Shot');
  const start = entries.findLast(({ events }) => events.some(({ event }) => event.type === 'Started'))!;
  expect(undoingOf(entries, start.seq)).toEqual({
    orders: 3,
    sentences: shots.map(({ sentence }) => sentence),
    hasDice: true,
  });
});

test.each([
  ['blue Shoot, blue TakeBack', undefined],
  ['blue Shoot, blue TakeBack, red Deny', 'Red denied your take-back.'],
  ['blue Shoot, blue TakeBack, red Aim', 'Red denied your take-back by playing on.'],
  ['blue Shoot, blue TakeBack, red Deny, red Shoot', 'Red denied your take-back.'],
  ['blue Shoot, blue TakeBack, red Deny, red Shoot, blue Aim', undefined],
  ['blue Shoot, blue TakeBack, red Allow', undefined],
  ['blue Shoot, red Shoot, blue TakeBack, blue Shoot, red Shoot', undefined],
  ['blue OfferDraw, red Decline', 'Red declined your offer of a draw.'],
  ['blue OfferDraw, blue Shoot', undefined],
  ['blue OfferDraw, blue Shoot, red Shoot', 'Red declined your offer of a draw by playing on.'],
])('after %s, blue is told: %s', (orders, told) => {
  expect(denialOf(after(orders).entriesFor('blue'), 'blue', 'Red')?.text).toBe(told);
});
