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

function grouped(...entries: [turn: number, label: string, ...events: object[]][]): unknown[] {
  const told = entries.map(
    ([turn, label, ...events], index) =>
      ({ seq: index + 1, moment: { turn, label }, events: events.map((event) => ({ event })) }) as Entry,
  );
  return byTurn(told, told, () => true).map(({ turn, rows }) => [
    turn,
    ...rows.map(({ entry, from, to, label }) => `${entry.seq}[${from},${to}] ${label}`),
  ]);
}

test('an order is filed under the pulse in which it was given, and split where it opens a turn', () => {
  expect(
    grouped([1, 'First', {}], [1, 'Second', {}], [2, 'First', {}, { turn: 1 }, { turn: 2 }, {}]),
  ).toEqual([
    [1, '1[0,1] First', '2[0,1] First', '3[0,2] Second'],
    [2, '3[2,4] null'],
  ]);
});

test('a turn that is played again is a group of its own', () => {
  expect(grouped([1, 'A', {}], [2, 'A', { turn: 2 }], [1, 'A', { toSeq: 1 }])).toEqual([
    [1, '1[0,1] A'],
    [2, '2[0,1] null'],
    [1, '3[0,1] null'],
  ]);
});
