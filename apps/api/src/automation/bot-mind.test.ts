import fc from 'fast-check';
import { sharingWith } from './bot-mind';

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
