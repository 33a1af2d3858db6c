import type { Entry } from '../feed/feed';
import { byTurn, recentEvents, undoneEntries } from './history';

/** A number is a take-back to that entry; a word is an event, routine if it is in brackets. */
function log(...told: (string | number)[]): Entry[] {
  return told.map((each, index) => {
    const event = typeof each === 'number' ? { type: 'TakenBack', toSeq: each } : { type: each };
    return {
      seq: index + 1,
      reason: null,
      events: [{ event, routine: event.type.startsWith('(') }],
    } as Entry;
  });
}

test('a take-back undoes what lies between it and the entry it returns to', () => {
  expect([...undoneEntries(log('a', 'b', 'c', 'd', 2, 'e'))]).toEqual([3, 4]);
  expect([...undoneEntries(log('a', 'b', 'c', 2, 'd', 1))]).toEqual([2, 3, 4, 5]);
});

test('a move that was taken back is drawn before the take-back and not after it', () => {
  const entries = log('a', 'move', 1, 'b');
  const drawn = (seq: number) => recentEvents(entries, seq).recent.map(({ event }) => event.type);
  expect(drawn(2)).toEqual(['a', 'move']);
  expect(drawn(4)).toEqual(['a', 'TakenBack', 'b']);
});

test('only the last six notable entries are drawn, and routine ones do not age them', () => {
  const { recent, since } = recentEvents(log('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', '(i)'), 9);
  expect(recent.map(({ event, age }) => event.type + age)).toEqual([
    'c5',
    'd4',
    'e3',
    'f2',
    'g1',
    'h0',
    '(i)0',
  ]);
  expect(since).toBe(2);
});

test('a turn that is played again is a group of its own', () => {
  const entries = [1, 1, 2, 1].map((turn) => ({ moment: { turn } }) as Entry);
  expect(byTurn(entries).map(({ turn, entries: told }) => [turn, told.length])).toEqual([
    [1, 2],
    [2, 1],
    [1, 1],
  ]);
});
