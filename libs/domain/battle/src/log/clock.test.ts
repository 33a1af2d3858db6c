import { SIDES } from '../contract/seats';
import { verify } from '../files/verify';
import { openBattle } from '../referee/submit';
import { duel } from '../testing/duel';
import { aim, allow, Duelling, refusalOf, SECRET, shoot, takeBack } from '../testing/duelling';
import { deadlineOf, timeLeftAt } from './clock';

const clock = { seconds: 60, increment: 5 };
const timeOut = { type: 'TimeOut' };

test('only the side that must decide loses time, and it gains the increment on handing over', () => {
  const local = new Duelling({ clock }).after(10).by('blue', aim);
  expect(local.battle.timeLeft).toEqual({ blue: 50_000, red: 60_000 });
  local.after(10).by('blue', shoot);
  expect(local.battle.timeLeft).toEqual({ blue: 45_000, red: 60_000 });
  expect(timeLeftAt(local.battle, 50_000)).toEqual({ blue: 45_000, red: 30_000 });
  expect(deadlineOf(local.battle)).toEqual({ at: 80_000, sides: ['red'] });
});

test('a side loses at its deadline, and not a millisecond before', () => {
  const local = new Duelling({ clock });
  local.now = 59_999;
  expect(refusalOf(local.give(null, timeOut))?.code).toBe('time-remains');
  local.now = 60_000;
  expect(refusalOf(local.give('blue', shoot))?.code).toBe('out-of-time');
  expect(refusalOf(local.give('red', { type: 'Concede' }))?.code).toBe('out-of-time');
  expect(local.by(null, timeOut).battle).toMatchObject({
    phase: 'closed',
    result: { winner: 'red', reason: 'Blue ran out of time.' },
  });
});

test('two clocks that run out together give a draw', () => {
  const prompt = { type: 'TurnPrompt', required: true, text: 'deploy', canAim: true } as const;
  const prompts = () => (['blue', 'red'] as const).map((seat) => ({ ...prompt, seat }));
  const local = new Duelling({ clock, rules: { prompts } }).after(60).by(null, timeOut);
  expect(local.battle.result).toMatchObject({ winner: null, reason: 'Both sides ran out of time.' });
});

test('a take-back gives the opponent their time back, and the taker nothing', () => {
  const local = new Duelling({ clock });
  for (const left of [58_000, 56_000, 54_000]) {
    local.after(2).by('blue', shoot).after(50).by('blue', takeBack()).by('red', allow);
    expect(local.battle.timeLeft).toEqual({ blue: left, red: 60_000 });
  }
});

test('a taker who has used up the increment keeps what is left, and is not paid again', () => {
  const local = new Duelling({ clock }).after(59).by('blue', shoot).after(9).by('red', shoot);
  local.after(4).by('blue', takeBack()).by('red', allow);
  expect(local.battle.timeLeft).toEqual({ blue: 2000, red: 60_000 });
  expect(local.by('blue', shoot).by('red', shoot).battle.timeLeft).toEqual({ blue: 2000, red: 65_000 });
});

test("the umpire's take-back gives both sides their time back", () => {
  const local = new Duelling({ clock }).withUmpire().after(9).by('blue', shoot).after(9);
  expect(local.by('umpire', takeBack()).battle.timeLeft).toEqual({ blue: 60_000, red: 60_000 });
});

test('a battle that began under the first rules for clocks keeps them, and its time-out verifies', () => {
  const local = new Duelling({ clock });
  const opened = openBattle(duel, local.battle.setup, SECRET, 0, undefined, 1);
  Object.assign(local, { battle: opened.battle, entries: opened.entries });
  for (const side of SIDES) local.by(side, { type: 'ClaimSeat', person: side, contribution: '' });
  local.by('blue', shoot).after(50).by('blue', takeBack()).by('red', allow).by('blue', shoot);
  expect(local.after(10).by(null, timeOut).battle.result?.reason).toBe('Red ran out of time.');
  expect(verify([duel], local.entries).ok).toBe(true);
});

test('the same hand-over is not paid twice', () => {
  const local = new Duelling({ clock }).after(10).by('blue', shoot, takeBack()).by('red', allow);
  expect(local.after(10).by('blue', shoot).battle.timeLeft).toEqual({ blue: 45_000, red: 60_000 });
  expect(local.by('red', shoot).by('blue', shoot).battle.timeLeft).toEqual({ blue: 50_000, red: 65_000 });
});

test("setting the server's clock back charges nobody twice", () => {
  const local = new Duelling({ clock }).after(20).by('blue', aim).after(-15).by('blue', aim);
  expect(timeLeftAt(local.battle, 20_000)).toEqual({ blue: 40_000, red: 60_000 });
});

test('a battle without clocks never times out', () => {
  const local = new Duelling().after(1e9);
  expect([deadlineOf(local.battle), local.battle.timeLeft]).toEqual([null, null]);
  expect(refusalOf(local.give(null, timeOut))?.code).toBe('time-remains');
});
