import type { TimelineTurn } from '@sandtable/review';
import type { Entry } from '../../feed/feed';
import { layOut, lineAt } from './lines';

/** A negative number is a routine entry. */
function part(title: string, ...seqs: number[]) {
  const rows = seqs.map((seq) => ({
    entry: { seq: Math.abs(seq) },
    start: 0,
    routine: seq < 0,
    events: [{ routine: seq < 0 }],
  }));
  return { title, rows, routine: rows.every(({ routine }) => routine) };
}

const turns = [
  { title: 'Turn 1', parts: [part('A', 1, -2, 3), part('B', -4)] },
  { title: 'Turn 2', parts: [part('C', 5, 6)] },
] as unknown as TimelineTurn<Entry>[];

function laid(everything: boolean, ...toggled: string[]) {
  const { lines, stops } = layOut(turns, { everything, toggled: new Set(toggled) });
  return {
    lines,
    stops,
    text: lines.map((line) => (line.type === 'entry' ? line.seq : line.type)).join(' '),
  };
}

test('routine entries are folded away until their part, or everything, is opened', () => {
  expect(laid(false)).toMatchObject({ text: 'turn part 1 3 turn part 5 6', stops: [1, 3, 5, 6] });
  expect(laid(false, 'part 1 0').stops).toEqual([1, 2, 3, 5, 6]);
  expect(laid(true).text).toBe('turn part 1 2 3 part 4 turn part 5 6');
});

test('a turn that is shut is still stepped through, and its heading stands for its entries', () => {
  const { lines, ...rest } = laid(false, 'turn 5 0');
  expect(rest).toEqual({ text: 'turn part 1 3 turn', stops: [1, 3, 5, 6] });
  expect([1, 2, 4, 6].map((seq) => lineAt(lines, seq))).toEqual([2, 2, 3, 4]);
});
