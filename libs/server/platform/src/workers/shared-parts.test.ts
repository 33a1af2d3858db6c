import fc from 'fast-check';
import { readOutput, sharingWith, writeOutput } from './shared-parts';

const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

test('a view keeps the very parts of the last one that have not changed', () => {
  const last = { turn: 1, terrain: [{ kind: 'wood' }], pieces: [{ x: 1 }, { x: 2 }] };
  const next = { ...copyOf(last), turn: 2, pieces: [{ x: 1 }, { x: 3 }] };
  const shared = sharingWith(last, next);
  expect(shared.terrain).toBe(last.terrain);
  expect(shared.pieces[0]).toBe(last.pieces[0]);
  expect(sharingWith(last, copyOf(last))).toBe(last);
});

test('whatever the last view was, it is left alone, and nothing of it shows in the next', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1),
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'length'), tie('tree')),
    ),
  }));
  const property = fc.property(tree, tree, (last, next) => {
    const before = JSON.stringify(last);
    expect(JSON.stringify(sharingWith(last, next))).toBe(JSON.stringify(next));
    expect(JSON.stringify(last)).toBe(before);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("an output comes back made of the sender's own input, which is not sent again", () => {
  const input = { table: { terrain: [{ name: 'Sample Wood' }], pieces: [{ x: 1 }, { x: 2 }] } };
  const moved = ({ table }: typeof input) => ({
    table: { ...table, pieces: table.pieces.with(0, { x: 5 }) },
    dueAt: new Date(1000),
  });
  const theirs = copyOf(input);
  const json = writeOutput(theirs, moved(theirs));
  const output = readOutput(input, json) as typeof input;
  expect(json).not.toContain('Sample Wood');
  expect(output).toEqual(moved(input));
  expect(output.table.terrain).toBe(input.table.terrain);
  expect(output.table.pieces[1]).toBe(input.table.pieces[1]);
});
