import { timelineOf } from '../audience/timeline';
import { viewOf } from '../audience/view';
import { verify } from '../files/verify';
import { aim, allow, dice, Duelling, refusalOf, SECRET, shoot, takeBack, typed } from '../testing/duelling';
import { asStored } from '../testing/logs';
import { parseOrder } from './parse-order';
import { openBattle, submit, type Accepted } from './submit';

const now = { type: 'CallTime', when: 'now' };
const afterTurn = { type: 'CallTime', when: 'afterTurn' };
const inSight = { replies: [] };

function expectVerified({ ruleset, entries }: Duelling): void {
  expect(verify([ruleset], asStored(entries))).toMatchObject({ ok: true, decisionsChecked: true });
}

/** Blue hits twice, and red saves neither. */
function blueAhead(changes: ConstructorParameters<typeof Duelling>[0] = {}): Duelling {
  const game = new Duelling({ dice: 'typed', ...changes });
  game.give('blue', shoot, [...(changes.table ? [inSight] : []), dice(6, 6)]);
  return game.by('red', typed(1, 1));
}

test('called at once, a battle closes on its score', () => {
  const game = blueAhead().by(null, now);
  expect(game.battle).toMatchObject({
    phase: 'closed',
    result: { winner: 'blue', scores: { blue: 2, red: 0 } },
  });
  expectVerified(game);
});

test('called after the turn, that turn is played out, and nothing of the next counts', () => {
  const game = blueAhead().by(null, afterTurn);
  expect(viewOf(game.ruleset, game.battle, 'spectator')).toMatchObject({ lastTurn: 1, waitingFor: ['red'] });
  expect(refusalOf(game.give(null, afterTurn))?.code).toBe('time-already-called');
  game.by('red', aim);
  expect(game.battle.phase).toBe('playing');

  game.give('red', shoot, [dice(1, 1, 1)]);
  expect(game.battle).toMatchObject({ phase: 'closed', result: { winner: 'blue' } });
  const told = timelineOf(game.ruleset, game.entries, 'spectator');
  expect(told.at(-1)?.moment.turn).toBe(1);
  expect(told.flatMap(({ events }) => events.map(({ sentence }) => sentence))).toEqual(
    expect.arrayContaining([
      'Time is called: turn 1 is the last.',
      'Victory for Blue. Time was called, and the battle ended on the score after turn 1.',
    ]),
  );
  expectVerified(game);
});

test('no take-back undoes the call', () => {
  const game = new Duelling().by('blue', shoot).by(null, afterTurn).by('blue', takeBack()).by('red', allow);
  expect(game.battle.lastTurn).toBe(1);
  game.by('blue', shoot).by('red', shoot);
  expect(game.battle.phase).toBe('closed');
  expectVerified(game);
});

test('an order that is suspended does not hold it up', () => {
  const game = new Duelling({ dice: 'typed' });
  game.give('blue', shoot, [dice(6, 6)]);
  expect(game.battle.position.suspended).not.toBeNull();
  expect(game.by(null, now).battle).toMatchObject({ phase: 'closed', result: { winner: null } });
  expectVerified(game);
});

test.each([now, afterTurn])('a result that waits to be confirmed stands ($when)', (call) => {
  const game = blueAhead({ table: 'real', hitsToWin: 2 });
  const { result, phase } = game.battle;
  expect(phase).toBe('decided');
  expect(game.by(null, call).battle).toMatchObject({ phase: 'closed', result });
  expectVerified(game);
});

test("on a real table the last turn's result is confirmed as usual", () => {
  const game = blueAhead({ table: 'real' }).by(null, afterTurn);
  game.give('red', shoot, [inSight, dice(1, 1)]);
  expect(game.battle).toMatchObject({ phase: 'decided', unconfirmed: ['blue', 'red'] });
});

test.each([now, afterTurn])('a battle that nobody has started is drawn ($when)', (order) => {
  const { ruleset, battle: played } = new Duelling();
  const { battle, entries } = openBattle(ruleset, played.setup, SECRET, 0);
  const called = submit(
    { ruleset, battle, secret: SECRET, earlier: () => battle },
    { seat: null, order, at: 0 },
  ) as Accepted;
  expect(verify([ruleset], [...entries, ...called.entries])).toMatchObject({
    ok: true,
    result: { winner: null, reason: 'Time was called before the first turn.' },
  });
});

test('it does not save a side whose clock has run out', () => {
  const game = new Duelling({ clock: { seconds: 10, increment: 0 } }).after(11).by(null, now);
  expect(game.battle.result).toMatchObject({ winner: 'red', reason: 'Blue ran out of time.' });
  expectVerified(game);
});

test('no seat can call time, and nobody can on a closed battle', () => {
  const game = new Duelling().withUmpire();
  expect(parseOrder(game.ruleset, now).ok).toBe(false);
  expect([game.give('blue', now).status, game.give('umpire', now).status]).toEqual(['refused', 'refused']);
  expect(refusalOf(game.by(null, now).give(null, now))?.code).toBe('battle-closed');
});
