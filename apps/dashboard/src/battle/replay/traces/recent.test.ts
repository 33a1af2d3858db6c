import type { Table } from '@sandtable/battlefield';
import type { Effect } from '../../../games/game-ui';
import type { Entry } from '../../feed/feed';
import { placeAt, recentTraces, type Trace } from './recent';

/** A number is a take-back to that entry; a word is the loss of that piece, routine if it is in brackets. */
function drawn(seq: number, ...told: (string | number)[]) {
  const entries = told.map((each, index) => {
    const event = typeof each === 'number' ? { type: 'TakenBack', toSeq: each } : { type: each };
    return { seq: index + 1, events: [{ event, routine: event.type.startsWith('(') }] } as Entry;
  });
  const { traces, since } = recentTraces(entries, seq, ({ type }) =>
    type === 'TakenBack' ? [] : [{ type: 'loss', piece: type }],
  );
  return { since, pieces: traces.map(({ effect, age }) => `${effect.piece}${age}`).join(' ') };
}

test('what was taken back is drawn before the take-back and not after it', () => {
  expect(drawn(2, 'a', 'slip', 1, 'b').pieces).toBe('a1 slip0');
  expect(drawn(4, 'a', 'slip', 1, 'b').pieces).toBe('a2 b0');
});

test('only the last six notable entries are drawn, and routine ones do not age them', () => {
  expect(drawn(9, ...'abcdefgh', '(i)')).toEqual({ since: 2, pieces: 'c5 d4 e3 f2 g1 h0 (i)0' });
});

test('a shot is drawn where its pieces stood, though one drove on and the other was lost', () => {
  const at = (x: number) => ({ x, y: 0 });
  const table = (places: Record<string, number>) =>
    ({ pieces: Object.entries(places).map(([id, x]) => ({ id, pose: at(x) })) }) as Table;
  const effects: Effect[] = [
    { type: 'shot', piece: 'firer', target: 'target', hit: true },
    { type: 'move', piece: 'firer', path: [at(1), at(2)] },
    { type: 'loss', piece: 'target' },
  ];
  const traces = effects.map((effect) => ({ effect }) as Trace);
  const tables = { now: table({ firer: 2 }), before: table({ firer: 1, target: 9 }) };
  expect(placeAt(traces, 0, 'firer', tables)).toEqual(at(1));
  expect(placeAt(traces, 2, 'firer', tables)).toEqual(at(2));
  expect(placeAt(traces, 0, 'target', tables)).toEqual(at(9));
});
